#include "base/files.h"
#include "base/text.h"
#include "runtime/c/world_calls.h"

using namespace duskline;
using namespace duskline::c;

namespace {

template <class T>
T found(std::optional<T> result, const char* kind, const char* name) {
    if (!result)
        throw c::NotFound(std::string("there is no ") + kind + " called " + inQuotes(name));
    return std::move(*result);
}

std::span<const Vec2> pointsOf(DusklineWorld& held, const DusklinePoint* points,
                               std::size_t count) {
    held.points.clear();
    for (const DusklinePoint point : listOf(points, count))
        held.points.push_back({point.x, point.y});
    return held.points;
}

} // namespace

DusklineWorld* dusklineWorldCreate() {
    return new (std::nothrow) DusklineWorld;
}

void dusklineWorldDestroy(DusklineWorld* world) {
    delete world;
}

const char* dusklineWorldMessage(const DusklineWorld* world) {
    return world != nullptr ? world->message() : "the world is null";
}

DusklineStatus dusklineLoad(DusklineWorld* world, const char* path, const DusklineSource* source) {
    if (world == nullptr)
        return DusklineBadArgument;
    return world->guard(DusklineBadFile, [&] {
        const DusklineSource from = source != nullptr ? *source : DusklineSource{};
        const Load load = from.dataOnly ? Load::DataOnly : Load::Everything;
        const std::filesystem::path file = pathFromUtf8(textOf(path));
        const double dayLength = world->world ? world->world->dayLength() : 0;
        world->world = from.text != nullptr ? World::fromText({from.text, from.textSize}, file,
                                                              c::readerOf(from), load)
                                            : World(file, c::readerOf(from), load);
        world->world->setDayLength(dayLength);
    });
}

DusklineStatus dusklineFileAppend(DusklineFile* file, const void* bytes, size_t size) {
    if (file == nullptr || (bytes == nullptr && size > 0))
        return DusklineBadArgument;
    try {
        file->bytes.append(static_cast<const char*>(bytes), size);
    } catch (const std::exception&) {
        file->isCutShort = true;
    }
    return file->isCutShort ? DusklineOutOfMemory : DusklineOk;
}

DusklineStatus dusklineReload(DusklineWorld* world, const char* text, size_t textSize) {
    return with(world, [&](World& w) {
        text != nullptr ? w.reload({text, textSize}) : w.reload();
    });
}

DusklineStatus dusklineReloadIfChanged(DusklineWorld* world, bool* reloaded) {
    if (reloaded != nullptr)
        *reloaded = false;
    return offering(world, reloaded, [](World& w) { return w.reloadIfChanged(); });
}

DusklineStatus dusklineWarnings(DusklineWorld* world, DusklineTexts* warnings) {
    return giving(world, warnings, [&](World& w) { return world->texts.keep(w.warnings()); });
}

DusklineStatus dusklineClock(DusklineWorld* world, DusklineClock* clock) {
    return giving(world, clock, [](World& w) {
        return DusklineClock{w.hour(), w.time(), w.isPaused()};
    });
}

DusklineStatus dusklineSetHour(DusklineWorld* world, double hour) {
    return with(world, [&](World& w) { w.setHour(hour); });
}

DusklineStatus dusklineSetTime(DusklineWorld* world, double seconds) {
    return with(world, [&](World& w) { w.setTime(seconds); });
}

DusklineStatus dusklineSetDayLength(DusklineWorld* world, double seconds) {
    return with(world, [&](World& w) { w.setDayLength(seconds); });
}

DusklineStatus dusklineDayLength(DusklineWorld* world, double* seconds) {
    return giving(world, seconds, [](World& w) { return w.dayLength(); });
}

DusklineStatus dusklineSetPaused(DusklineWorld* world, bool paused) {
    return with(world, [&](World& w) { w.setPaused(paused); });
}

DusklineStatus dusklineMoment(DusklineWorld* world, const char* name, double* hour) {
    return giving(world, hour,
                  [&](World& w) { return found(w.moment(textOf(name)), "moment", name); });
}

DusklineStatus dusklineAdvance(DusklineWorld* world, double seconds, DusklineTexts* moments) {
    return offering(world, moments,
                    [&](World& w) { return world->texts.pointAt(w.advance(seconds)); });
}

DusklineStatus dusklineSkipHours(DusklineWorld* world, double hours, DusklineTexts* moments) {
    return offering(world, moments,
                    [&](World& w) { return world->texts.pointAt(w.skipHours(hours)); });
}

DusklineStatus dusklineContinueFrom(DusklineWorld* world, const DusklineWorld* previous) {
    return with(world, [&](World& w) {
        required(previous).requireScene();
        w.continueFrom(*previous->world);
    });
}

DusklineStatus dusklineStates(DusklineWorld* world, DusklineTexts* names) {
    return giving(world, names, [&](World& w) { return world->texts.keep(w.states()); });
}

DusklineStatus dusklineCues(DusklineWorld* world, DusklineTexts* names) {
    return giving(world, names, [&](World& w) { return world->texts.keep(w.cues()); });
}

DusklineStatus dusklineSetState(DusklineWorld* world, const char* name, double weight,
                                double seconds) {
    return with(world, [&](World& w) {
        w.setState(textOf(name), weight, seconds < 0 ? std::nullopt : std::optional(seconds));
    });
}

DusklineStatus dusklineState(DusklineWorld* world, const char* name, double* weight) {
    return giving(world, weight, [&](World& w) { return w.state(textOf(name)); });
}

DusklineStatus dusklinePlayCue(DusklineWorld* world, const char* name) {
    return with(world, [&](World& w) { w.playCue(textOf(name)); });
}

DusklineStatus dusklineEvents(DusklineWorld* world, DusklineTexts* events) {
    return giving(world, events, [&](World& w) { return world->events.pointAt(w.events()); });
}

DusklineStatus dusklineSetFlashing(DusklineWorld* world, double share) {
    return with(world, [&](World& w) { w.setFlashing(share); });
}

DusklineStatus dusklineFind(DusklineWorld* world, const char* name, DusklineHandle* object) {
    return giving(world, object,
                  [&](World& w) { return found(w.find(textOf(name)), "object", name).id; });
}

DusklineStatus dusklineFindLayer(DusklineWorld* world, const char* name, DusklineHandle* layer) {
    return giving(world, layer,
                  [&](World& w) { return found(w.findLayer(textOf(name)), "layer", name).id; });
}

DusklineStatus dusklineLayers(DusklineWorld* world, DusklineHandles* layers) {
    return giving(world, layers, [&](World& w) { return listed(*world, w.layers()); });
}

DusklineStatus dusklineObjects(DusklineWorld* world, const char* type, DusklineHandles* objects) {
    return giving(world, objects,
                  [&](World& w) { return listed(*world, w.objects(type != nullptr ? type : "")); });
}

DusklineStatus dusklineTagged(DusklineWorld* world, const char* tag, DusklineHandles* objects) {
    return giving(world, objects, [&](World& w) { return listed(*world, w.tagged(textOf(tag))); });
}

DusklineStatus dusklineEffects(DusklineWorld* world, DusklineHandle sprite,
                               DusklineHandles* effects) {
    return giving(world, effects, [&](World& w) { return listed(*world, w.effects({sprite})); });
}

bool dusklineHas(const DusklineWorld* world, DusklineHandle handle) {
    return world != nullptr && world->world && world->world->has({handle});
}

DusklineStatus dusklineGet(DusklineWorld* world, DusklineHandle handle, const char* key,
                           DusklineValue* value) {
    return giving(world, value,
                  [&](World& w) { return toC(world->value = w.get({handle}, textOf(key))); });
}

DusklineStatus dusklineCustom(DusklineWorld* world, DusklineHandle handle, const char* name,
                              DusklineValue* value) {
    return giving(world, value, [&](World& w) {
        return toC(world->value = found(w.custom({handle}, textOf(name)), "custom property", name));
    });
}

DusklineStatus dusklineSet(DusklineWorld* world, DusklineHandle handle, const char* key,
                           const DusklineValue* value) {
    return with(world, [&](World& w) { w.set({handle}, textOf(key), fromC(required(value))); });
}

DusklineStatus dusklineSetNumber(DusklineWorld* world, DusklineHandle handle, const char* key,
                                 double number) {
    return with(world, [&](World& w) { w.set({handle}, textOf(key), number); });
}

DusklineStatus dusklineSetText(DusklineWorld* world, DusklineHandle handle, const char* key,
                               const char* text) {
    return with(world, [&](World& w) { w.set({handle}, textOf(key), std::string(textOf(text))); });
}

DusklineStatus dusklinePosition(DusklineWorld* world, DusklineHandle handle, DusklinePoint* point) {
    return giving(world, point, [&](World& w) { return toC(w.position({handle})); });
}

DusklineStatus dusklineSetPosition(DusklineWorld* world, DusklineHandle handle, double x,
                                   double y) {
    return with(world, [&](World& w) { w.setPosition({handle}, {x, y}); });
}

DusklineStatus dusklineAddLight(DusklineWorld* world, double x, double y, const char* preset,
                                DusklineHandle layer, DusklineHandle* added) {
    return offering(world, added, [&](World& w) {
        return w.addLight({x, y}, preset != nullptr ? preset : "", {layer}).id;
    });
}

DusklineStatus dusklineAddSprite(DusklineWorld* world, double x, double y, const char* image,
                                 DusklineHandle layer, DusklineHandle* added) {
    return offering(world, added, [&](World& w) {
        return w.addSprite({x, y}, textOf(image), {layer}).id;
    });
}

DusklineStatus dusklineAddOccluder(DusklineWorld* world, double x, double y,
                                   const DusklinePoint* points, size_t count, DusklineHandle layer,
                                   DusklineHandle* added) {
    return offering(world, added, [&](World& w) {
        std::vector<Vec2> outline;
        for (const DusklinePoint& point : std::span(&required(points), count))
            outline.push_back({point.x, point.y});
        return w.addOccluder({x, y}, outline, {layer}).id;
    });
}

DusklineStatus dusklineAdd(DusklineWorld* world, const char* json, DusklineHandle layer,
                           DusklineHandle* added) {
    return offering(world, added, [&](World& w) { return w.add(textOf(json), {layer}).id; });
}

DusklineStatus dusklineAddCopy(DusklineWorld* world, DusklineHandle original, double x, double y,
                               DusklineHandle* added) {
    return offering(world, added, [&](World& w) { return w.addCopy({original}, {x, y}).id; });
}

DusklineStatus dusklineAddVortex(DusklineWorld* world, DusklineHandle sprite,
                                 DusklineHandle* added) {
    return offering(world, added, [&](World& w) { return w.addVortex({sprite}).id; });
}

DusklineStatus dusklineRemove(DusklineWorld* world, DusklineHandle handle) {
    return with(world, [&](World& w) { w.remove({handle}); });
}

DusklineStatus dusklineLightAt(DusklineWorld* world, double x, double y, DusklineHandle layer,
                               DusklineColor* light) {
    return giving(world, light, [&](World& w) { return toC(w.lightAt({x, y}, {layer})); });
}

DusklineStatus dusklineBrightness(DusklineWorld* world, double x, double y, DusklineHandle layer,
                                  double* brightness) {
    return giving(world, brightness, [&](World& w) { return w.brightness({x, y}, {layer}); });
}

DusklineStatus dusklineLightAtEach(DusklineWorld* world, const DusklinePoint* points, size_t count,
                                   DusklineHandle layer, DusklineColor* lights) {
    return with(world, [&](World& w) {
        const std::span<DusklineColor> results = listOf(lights, count);
        world->colors.resize(count);
        w.lightAtEach(pointsOf(*world, points, count), world->colors, {layer});
        std::ranges::transform(world->colors, results.begin(),
                               [](Color color) { return toC(color); });
    });
}

DusklineStatus dusklineBrightnessAtEach(DusklineWorld* world, const DusklinePoint* points,
                                        size_t count, DusklineHandle layer, double* levels) {
    return with(world, [&](World& w) {
        w.brightnessAtEach(pointsOf(*world, points, count), listOf(levels, count), {layer});
    });
}
