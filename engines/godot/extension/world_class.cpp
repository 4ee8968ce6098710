#include "engines/godot/extension/world_class.h"

#include "base/files.h"
#include "engines/godot/extension/script_class.h"

namespace duskline::godot {

namespace {

using Text = const std::string&;

/// A Callable gives a file's bytes, or null. With none, files come from the disk.
FileReader readerOf(const Variant& callable) {
    if (callable.type() == Type::Nil)
        return {};
    return [callable](Text path) {
        const Variant bytes = callable.call("call", path);
        return bytes.type() == Type::Nil ? std::nullopt : std::optional(bytes.as<Bytes>().content);
    };
}

void addLoading(ScriptClass<ScriptWorld>& type) {
    using Self = ScriptWorld&;
    type.method("open",
                [](Self self, Text file, const Variant& reader) {
                    return failureOf(
                        [&] { self.world = World(pathFromUtf8(file), readerOf(reader)); });
                })
        .method("open_level",
                [](Self self, const Variant& project, Text name) {
                    return failureOf([&] {
                        self.world =
                            ScriptClass<ScriptProject>::instanceOf(project).get().load(name);
                    });
                })
        .method("continue_from",
                [](Self self, const Variant& previous) {
                    self.get().continueFrom(ScriptClass<ScriptWorld>::instanceOf(previous).get());
                })
        .method("reload_if_changed", [](Self self) { return self.get().reloadIfChanged(); })
        .method("warnings", [](Self self) { return self.get().warnings(); })
        .method("size", [](Self self) { return self.get().size(); })
        .method("save", [](Self self) { return self.get().save(); })
        .method("restore", [](Self self, Text saved) { return self.get().restore(saved); });
}

void addClock(ScriptClass<ScriptWorld>& type) {
    using Self = ScriptWorld&;
    type.method("hour", [](Self self) { return self.get().hour(); })
        .method("set_hour", [](Self self, double hour) { self.get().setHour(hour); })
        .method("day_length", [](Self self) { return self.get().dayLength(); })
        .method("set_day_length", [](Self self, double length) { self.get().setDayLength(length); })
        .method("advance", [](Self self, double seconds) { return self.get().advance(seconds); })
        .method("skip_hours", [](Self self, double hours) { return self.get().skipHours(hours); })
        .method("events", [](Self self) { return self.get().events(); })
        .method("states", [](Self self) { return self.get().states(); })
        .method("cues", [](Self self) { return self.get().cues(); })
        .method("state", [](Self self, Text name) { return self.get().state(name); })
        .method("set_state",
                [](Self self, Text name, double weight, double seconds) {
                    self.get().setState(name, weight,
                                        seconds < 0 ? std::nullopt : std::optional(seconds));
                })
        .method("play_cue", [](Self self, Text name) { self.get().playCue(name); })
        .method("set_flashing", [](Self self, double share) { self.get().setFlashing(share); });
}

void addObjects(ScriptClass<ScriptWorld>& type) {
    using Self = ScriptWorld&;
    type.method("layers", [](Self self) { return self.get().layers(); })
        .method("objects", [](Self self, Text kind) { return self.get().objects(kind); })
        .method("find", [](Self self, Text name) { return self.get().find(name); })
        .method("find_layer", [](Self self, Text name) { return self.get().findLayer(name); })
        .method("tagged", [](Self self, Text tag) { return self.get().tagged(tag); })
        .method("has", [](Self self, Handle handle) { return self.get().has(handle); })
        .method("get_value", [](Self self, Handle handle,
                                Text key) { return std::optional(self.get().get(handle, key)); })
        .method("set_value", [](Self self, Handle handle, Text key,
                                const PropertyValue& value) { self.get().set(handle, key, value); })
        .method("reset", [](Self self, Handle handle, Text key) { self.get().reset(handle, key); })
        .method("custom",
                [](Self self, Handle handle, Text name) { return self.get().custom(handle, name); })
        .method("set_position",
                [](Self self, Handle handle, Vec2 to) { self.get().setPosition(handle, to); })
        .method("play",
                [](Self self, Handle sprite, Text animation, bool once) {
                    self.get().play(sprite, animation, once ? Playing::Once : Playing::InALoop);
                })
        .method("ended_animations", [](Self self) { return self.get().endedAnimations(); })
        .method("add_light",
                [](Self self, Vec2 at, Text preset) { return self.get().addLight(at, preset); })
        .method("add", [](Self self, Text json) { return self.get().add(json); })
        .method("remove", [](Self self, Handle handle) { self.get().remove(handle); })
        .method("put_out_nearest",
                [](Self self, Vec2 point, double distance, bool isOut) {
                    for (const LightCopy& lamp : self.get().lampsNear(point, distance)) {
                        if (lamp.isPutOut != isOut &&
                            !self.get().custom(lamp.light, "godot_follower")) {
                            self.get().putOut(lamp, isOut);
                            return true;
                        }
                    }
                    return false;
                })
        .method("set_tile", [](Self self, Handle layer, Vec2 point, Text sheet, std::int64_t tile) {
            self.get().setTile(layer, point,
                               sheet.empty()
                                   ? std::nullopt
                                   : std::optional(SheetTile{sheet, std::uint32_t(tile)}));
        });
}

} // namespace

World& ScriptWorld::get() {
    if (!world)
        throw BadArgument("no scene is open");
    return *world;
}

Project& ScriptProject::get() {
    if (!project)
        throw BadArgument("no project is open");
    return *project;
}

void registerWorld() {
    using Self = ScriptWorld&;
    ScriptClass<ScriptWorld> type;
    addLoading(type);
    addClock(type);
    addObjects(type);
    type.method("light_at", [](Self self, Vec2 point) { return self.get().lightAt(point); })
        .method("brightness", [](Self self, Vec2 point) { return self.get().brightness(point); })
        .method("brightness_at_each", [](Self self, const std::vector<Vec2>& points) {
            std::vector<double> levels(points.size());
            self.get().brightnessAtEach(points, levels);
            return levels;
        });
}

void registerProject() {
    using Self = ScriptProject&;
    ScriptClass<ScriptProject>()
        .method("open",
                [](Self self, Text file, const Variant& reader) {
                    return failureOf(
                        [&] { self.project = Project(pathFromUtf8(file), readerOf(reader)); });
                })
        .method("levels",
                [](Self self) {
                    std::vector<std::string> names;
                    for (const Project::Level& level : self.get().levels())
                        names.push_back(level.name);
                    return names;
                })
        .method("position_of", [](Self self, Text name) { return self.get().level(name).position; })
        .method("start_loading", [](Self self, Text name) { self.get().preload(name); });
}

} // namespace duskline::godot
