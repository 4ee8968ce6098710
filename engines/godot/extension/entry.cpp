// Where Godot enters the library.
#include "engines/godot/extension/painter_class.h"
#include "engines/godot/extension/script_class.h"
#include "engines/godot/extension/world_class.h"

namespace duskline::godot {

namespace {

// Godot starts an extension's editor plugin by itself, where a script's must be switched on in the
// project's settings. So this one is a shell for a script.
constexpr auto pluginClass = "DusklineNativePlugin";

void* createPlugin(void* /*user*/, bool notifies) {
    void* object = engine.constructObject(nameOf("EditorPlugin").get());
    engine.setInstance(object, nameOf(pluginClass).get(), object);
    const std::string failure = failureOf([&] {
        const Variant plugin = Variant::ofObject(object);
        if (notifies)
            plugin.call("notification", std::int64_t{0}); // NOTIFICATION_POSTINITIALIZE
        plugin.call("set_script",
                    Variant::ofObject(engine.singleton(nameOf("ResourceLoader").get()))
                        .call("load", "res://addons/duskline/editor/plugin.gd"));
    });
    if (!failure.empty())
        engine.printError(failure.c_str(), "Duskline", pluginClass, 0, false);
    return object;
}

void initialize(void* /*user*/, InitializationLevel level) {
    if (level == InitializationLevel::Scene) {
        registerWorld();
        registerProject();
        registerPainter();
    } else if (level == InitializationLevel::Editor) {
        const ClassInfo info{
            .isExposed = false, .create = createPlugin, .destroy = [](void*, void*) {}};
        engine.registerClass(engine.library, nameOf(pluginClass).get(),
                             nameOf("EditorPlugin").get(), &info);
        engine.addEditorPlugin(nameOf(pluginClass).get());
    }
}

void deinitialize(void* /*user*/, InitializationLevel level) {
    if (level == InitializationLevel::Scene) {
        ScriptClass<ScriptPainter>::remove();
        ScriptClass<ScriptProject>::remove();
        ScriptClass<ScriptWorld>::remove();
    } else if (level == InitializationLevel::Editor) {
        engine.removeEditorPlugin(nameOf(pluginClass).get());
        engine.unregisterClass(engine.library, nameOf(pluginClass).get());
    }
}

} // namespace

extern "C" DUSKLINE_API bool dusklineGodotMain(GetProcAddress find, void* library,
                                               Initialization* initialization) {
    bool hasAll = true;
#define DUSKLINE_FIND(symbol, member, ...)                                                         \
    engine.member = reinterpret_cast<decltype(engine.member)>(find(#symbol));                      \
    hasAll = hasAll && engine.member != nullptr;
    DUSKLINE_GODOT_FUNCTIONS(DUSKLINE_FIND)
#undef DUSKLINE_FIND
    engine.library = library;
    *initialization = {InitializationLevel::Scene, nullptr, initialize, deinitialize};
    return hasAll;
}

} // namespace duskline::godot
