#pragma once

#include "engines/godot/extension/variant.h"

#include <duskline/error.h>

namespace duskline::godot {

/// Makes a C++ type a RefCounted class for GDScript, under its `className`.
/// A method that throws logs the cause, and gives an empty result.
template <class Instance>
class ScriptClass {
public:
    ScriptClass() {
        const ClassInfo info{.create = create, .destroy = [](void*, void* instance) {
                                 delete static_cast<Instance*>(instance);
                             }};
        engine.registerClass(engine.library, nameOf(Instance::className).get(),
                             nameOf("RefCounted").get(), &info);
    }

    /// `body` is a lambda that captures nothing. It takes the instance, and then the arguments.
    template <class Body>
    ScriptClass& method(std::string_view name, Body body) {
        return add(name, +body);
    }

    static Instance& instanceOf(const Variant& object) {
        void* instance = engine.binding(object.as<void*>(), Instance::className, nullptr);
        if (instance == nullptr)
            throw BadArgument(std::string("expected a ") + Instance::className);
        return *static_cast<Instance*>(instance);
    }

    static void remove() {
        engine.unregisterClass(engine.library, nameOf(Instance::className).get());
    }

private:
    static void* create(void* /*user*/, bool /*notifies*/) {
        static constexpr std::array<void*, 3> noCallbacks{};
        void* object = engine.constructObject(nameOf("RefCounted").get());
        auto* instance = new Instance();
        engine.setInstance(object, nameOf(Instance::className).get(), instance);
        engine.setBinding(object, Instance::className, instance, &noCallbacks);
        return object;
    }

    template <class Result, class... Arguments>
    static Variant invoke(Result (*body)(Instance&, Arguments...), Instance& self,
                          std::span<const void* const> given) {
        if (given.size() != sizeof...(Arguments))
            throw BadArgument("expected " + std::to_string(sizeof...(Arguments)) + " arguments");
        [[maybe_unused]] auto next = given.begin();
        // Braces keep the order.
        const std::tuple<Instance&, std::remove_cvref_t<Arguments>...> all{
            self, static_cast<const Variant*>(*next++)->as<std::remove_cvref_t<Arguments>>()...};
        if constexpr (std::is_void_v<Result>) {
            std::apply(body, all);
            return {};
        } else {
            return Variant(std::apply(body, all));
        }
    }

    template <class Result, class... Arguments>
    ScriptClass& add(std::string_view name, Result (*body)(Instance&, Arguments...)) {
        const auto call = [](void* user, void* instance, const void* const* arguments,
                             std::int64_t count, void* result, CallError* /*error*/) {
            const auto give = [&](const Variant& value) { engine.copyVariant(result, &value); };
            try {
                give(invoke(reinterpret_cast<Result (*)(Instance&, Arguments...)>(user),
                            *static_cast<Instance*>(instance), {arguments, std::size_t(count)}));
            } catch (const std::exception& error) {
                engine.printError(error.what(), "Duskline", Instance::className, 0, false);
                if constexpr (!std::is_void_v<Result>)
                    give(Variant(Result()));
            }
        };
        const auto own = nameOf(name);
        const auto noName = nameOf({});
        const auto noText = stringOf({});
        const PropertyInfo result{
            .name = noName.get(), .className = noName.get(), .hintText = noText.get()};
        const MethodInfo info{.name = own.get(),
                              .user = reinterpret_cast<void*>(body),
                              .call = call,
                              .result = &result};
        engine.registerMethod(engine.library, nameOf(Instance::className).get(), &info);
        return *this;
    }
};

/// For what a script must show in its own way: why `work` has failed, or nothing.
template <class Work>
std::string failureOf(Work work) try {
    work();
    return {};
} catch (const std::exception& error) {
    return error.what();
}

} // namespace duskline::godot
