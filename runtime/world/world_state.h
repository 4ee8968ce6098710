#pragma once

#include "frame/levels/level_loader.h"
#include "frame/queries/light_meter.h"
#include "frame/rates.h"
#include "runtime/world/day_clock.h"
#include "runtime/world/file_stamps.h"
#include "runtime/world/game_changes.h"
#include "runtime/world/identities.h"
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
    /// With no text, it reads the file, or else takes the text that it last had.
    void reload(std::optional<std::string_view> text, bool keepsAdded = true);

    /// Throws for a handle or a key that names nothing.
    Slot slot(Handle handle, std::string_view key);
    /// Call before a layer or an object of the file is changed or, with no place, the scene itself.
    void keepOriginal(const std::optional<Place>& place);
    /// Throws if the scene cannot take the value.
    void write(const Slot& slot, const Value& converted, bool isScene);
    /// Reads an image or an effect if it is not here yet, or throws.
    void require(Kind kind, const std::string& path);
    /// The same for all that an object names.
    void require(const Object& object);
    void requireFrame(const std::string& sheet, const std::string& frame) const;
    /// Gives a light each value of its preset that it does not override, or throws.
    void followPreset(Light& light) const;
    Handle add(Object object, Handle layer, std::optional<Id> id = {});
    void followRatesOf(const Object& object, WhichRates which) {
        followRates(phases, object, assets, which, clock.hour(), time);
    }
    /// Call before and after a rate changes there. A place with no object is the scene's wind.
    void followRatesAt(const Place& place);
    /// Lays the states. Throws if it was loaded without its pictures.
    [[nodiscard]] FrameRequest requestFor(const View& view, const DrawOptions& options);
    void measure(std::span<const Vec2> points, std::size_t resultCount, Handle layer,
                 const LightMeter::Reader& take);
    void snapshot(const Rect& area, Snapshot& into);

    /// The Tiles that a handle names, or the first in the layer that it names. Throws if none.
    [[nodiscard]] Place tilesAt(Handle handle) const;
    /// With the edits that are waiting.
    [[nodiscard]] CellContent contentAt(const Place& tiles, CellKey cell) const;
    void setCell(const Place& tiles, CellKey cell, const CellContent& content);
    /// Adds a visible light's lamps that lie in an area.
    void findLamps(Handle handle, const Light& light, const Rect& area,
                   std::vector<LightCopy>& lamps) const;
    /// A sprite that was playing once no longer stops.
    void loopAnimationAt(const Place& sprite);
    void findEndedAnimations();

    [[nodiscard]] SavedGame saved();
    /// Adds to `causes` what it has had to leave out, or throws if that is all of it.
    void restorePart(World& world, const SavedGame::Part& part, const Identities& identities,
                     std::vector<std::string>& causes);
    void forgetLostLamps(std::vector<std::string>& notes);

    // States are laid only when the scene is looked at, so a run of changes pays for that once.
    // So are changes to tiles.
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
    std::vector<Handle> endedAnimations;
    double flashing = 1;
    GameChanges changes;
    std::mutex statesGuard; ///< Const calls lay them too.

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
    void editTiles();
    [[nodiscard]] SavedGame::Part savedPartOf(Handle handle, const Object& now,
                                              const Object& before) const;
    /// Nothing unless one of them has changed.
    [[nodiscard]] std::optional<std::vector<SavedGame::SavedEffect>>
    savedEffectsOf(Handle handle, const Sprite& now, const Sprite& before) const;
    void addPhasesTo(SavedGame::Part& part) const;
    void restoreObject(World& world, Handle handle, const SavedGame::Part& part,
                       std::vector<std::string>& causes);
    void restoreEffects(World& world, Handle sprite,
                        std::span<const SavedGame::SavedEffect> effects);
    StateOverlay::Listener overlayListener();

    std::mutex meterGuard_;
    LightMeter meter_;
    std::unique_ptr<Frame> snapshotFrame_;
    StateOverlay overlay_;
    std::shared_ptr<Surroundings> around_; ///< The assets', for states to be laid on.
    std::vector<StateOverlay> overlaysAround_;
    std::vector<StateLevel> laid_;
    std::atomic<bool> areStatesStale_ = false;
    std::atomic<bool> areTilesStale_ = false;
    // Kept for their memory.
    std::vector<StateLevel> wanted_;
    std::vector<std::pair<double, std::string_view>> heard_;

    std::string text_; ///< If it is from text.
    std::string projectFile_;
    std::set<std::string> changed_; ///< Since the last reload that worked.
};

} // namespace duskline
