#pragma once

#include "frame/levels/level_loader.h"
#include "frame/queries/light_meter.h"
#include "frame/rates.h"
#include "runtime/world/day_clock.h"
#include "runtime/world/file_stamps.h"
#include "runtime/world/object_registry.h"
#include "scene/states/state_overlay.h"
#include "scene/states/state_player.h"

#include <duskline/world.h>

#include <atomic>
#include <mutex>

namespace duskline {

struct World::State {
    /// A property of one struct in the scene.
    struct Slot {
        Record record;
        const Property* row = nullptr;
        Place place; ///< Of its layer or its object. Nothing for the scene's own.
    };

    /// With no text, it reads the file. With no `project`, it reads the one that the scene names.
    State(std::filesystem::path sceneFile, std::optional<std::string_view> text, FileSource files,
          Load what, const LevelLoader* project = nullptr);
    void reload(std::optional<std::string_view> text);

    /// Throws for a handle or a key that names nothing.
    Slot slot(Handle handle, std::string_view key);
    /// Reads an image or an effect if it is not here yet, or throws.
    void require(Kind kind, const std::string& path);
    /// The same for all that an object names.
    void require(const Object& object);
    void requireFrame(const std::string& sheet, const std::string& frame) const;
    /// Gives a light each value of its preset that it does not override, or throws.
    void followPreset(Light& light) const;
    Handle add(Object object, Handle layer);
    void followRatesOf(const Object& object, WhichRates which) {
        followRates(phases, object, assets, which, clock.hour(), time);
    }
    /// Call before and after a rate changes there. A place with no object is the scene's wind.
    void followRatesAt(const Place& place);
    /// Lays the states. Throws if it was loaded without its pictures.
    [[nodiscard]] FrameRequest requestFor(const View& view, const DrawOptions& options);
    void measure(std::span<const Vec2> points, std::size_t resultCount, Handle layer,
                 const LightMeter::Reader& take);

    // States are laid only when the scene is looked at, so a run of changes pays for that once.
    void layStates();
    /// Call before the scene gains or loses a part.
    void liftStates();
    /// Call before a property is written.
    void liftStatesFrom(std::string_view key);
    void noteStatesChanged() { areStatesStale_ = !player.isIdle() || !laid_.empty(); }
    void continueFrom(const State& previous);
    /// Sets the time. Only play passes events.
    void stepTo(double later, bool isPlay);

    std::filesystem::path file;
    const FileSource source;
    const std::filesystem::path folder;
    const Load load;
    const bool isFromText;
    const std::shared_ptr<PicturePool> pool;

    ObjectRegistry registry;
    Assets assets;
    double artScale = 1;
    DayClock clock;
    double time = 0;
    double dayLength = 0;
    bool paused = false;
    Phases phases;
    StatePlayer player;
    std::vector<std::string_view> events;
    double flashing = 1;

    FileStamps stamps;

private:
    struct Read {
        Scene scene;
        std::shared_ptr<Surroundings> around;
    };

    [[nodiscard]] Read read(std::optional<std::string_view> text, Assets& into,
                            const LevelLoader* project);
    void surroundWith(std::shared_ptr<Surroundings> around);
    void watch(const Assets& watched);
    void followKeyedRates();
    StateOverlay::Listener overlayListener();

    std::mutex meterGuard_;
    LightMeter meter_;
    StateOverlay overlay_;
    std::shared_ptr<Surroundings> around_; ///< The assets', for states to be laid on.
    std::vector<StateOverlay> overlaysAround_;
    std::vector<StateLevel> laid_;
    std::atomic<bool> areStatesStale_ = false;
    std::mutex statesGuard_; ///< Const calls lay them too.
    // Kept for their memory.
    std::vector<StateLevel> wanted_;
    std::vector<std::pair<double, std::string_view>> heard_;

    std::string projectFile_;
    std::set<std::string> changed_; ///< Since the last reload that worked.
};

} // namespace duskline
