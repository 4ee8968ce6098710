#pragma once

#include "frame/object_index.h"
#include "scene/index.h"

namespace duskline {

/// A scene that a game is changing, with a handle for each of its parts. No handle is given twice.
class ObjectRegistry {
public:
    struct Spot : Place {
        std::optional<std::size_t> effect{};
    };

    /// Call indexAll() before anything is drawn.
    explicit ObjectRegistry(Scene loaded = {});
    /// For a later version of the file, with or without what the game has added to this one.
    [[nodiscard]] ObjectRegistry reloaded(Scene loaded, bool keepsAdded) const;

    /// The ids of what a game adds start here. They seed flicker, and name rates.
    static constexpr Id firstGameId = 0x8000'0000U;
    static bool isFromGame(Handle handle) { return (handle.id & fromGame) != 0; }

    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// Nothing may be added or removed through this. Call reindex() after a change to an object.
    [[nodiscard]] Scene& scene() { return scene_; }
    [[nodiscard]] Object& objectAt(const Place& place) {
        return scene_.layers[place.layer].objects[place.object.value()];
    }
    [[nodiscard]] const ObjectIndex& index() const { return index_; }
    void indexAll(const Assets& assets);
    void reindex(const Place& place, const Assets& assets);
    /// The same, after a change by the game.
    void noteChanged(const Place& place, const Assets& assets);

    [[nodiscard]] bool has(Handle handle) const;
    // These throw a StaleHandle, or a BadArgument for a handle of the wrong kind.
    [[nodiscard]] Spot find(Handle handle) const;
    [[nodiscard]] std::size_t findLayer(Handle layer) const;
    [[nodiscard]] Place findSprite(Handle sprite) const;

    [[nodiscard]] Handle handleAt(const Place& place) const {
        return place.object ? lists_[place.layer].handles[*place.object] : layers_[place.layer];
    }
    /// Among its sprite's in the file.
    [[nodiscard]] std::size_t firstPlaceOf(Handle effect) const {
        return owners_.at(effect.id).firstPlace;
    }
    /// Where what the game adds goes, if it names no layer. It is made if it is not there yet.
    std::size_t gameLayer();

    [[nodiscard]] std::span<const Handle> layers() const { return layers_; }
    [[nodiscard]] std::span<const Handle> effectsOf(Handle sprite) const;
    /// Calls visit(handle, object), back to front.
    template <class Visitor>
    void forEachObject(Visitor visit) const {
        for (std::size_t layer = 0; layer < lists_.size(); ++layer)
            for (std::size_t i = 0; i < lists_[layer].handles.size(); ++i)
                if (lists_[layer].handles[i] != Handle())
                    visit(lists_[layer].handles[i], scene_.layers[layer].objects[i]);
    }

    /// With no layer, it goes to one of the game's own.
    /// `id` is for one from a saved game, and must have been reserved.
    Handle add(Object object, Handle layer, const Assets& assets, std::optional<Id> id = {});
    void reserve(Id id) { issued_ = std::max<std::uint64_t>(issued_, id - firstGameId); }
    Handle addEffect(Handle sprite, Effect effect);
    void remove(Handle handle, const Assets& assets);

private:
    /// From its low bits up, a handle holds an id or a count, where it came from, and a mark.
    static constexpr std::uint64_t fromLaterFile = std::uint64_t{1} << 39U;
    static constexpr std::uint64_t fromGame = std::uint64_t{1} << 40U;

    struct Owner {
        Handle sprite;
        std::size_t firstPlace = 0; ///< Of the effect among its sprite's, before any was removed.
    };

    /// A layer's objects. One that is removed leaves a gap, with no handle, so that the rest stay.
    struct List {
        std::vector<Handle> handles;
        std::size_t gaps = 0;
    };

    /// A bare id means the object that has it in this world's file.
    [[nodiscard]] Handle marked(Handle handle) const {
        return {handle.id < fromLaterFile ? mark_ + handle.id : handle.id};
    }
    Handle newHandle(std::uint64_t origin) { return {mark_ + origin + ++issued_}; }
    /// `handleOf` maps the ids of the file.
    void enrolAll(const std::function<Handle(Id)>& handleOf);
    void enrolEffects(Handle owner, const Object& object, std::uint64_t origin);
    Place append(std::size_t layer, Handle handle, Object object);
    void closeGaps(std::size_t layer, const Assets& assets);
    void takeEffectsFrom(const ObjectRegistry& earlier, bool keepsAdded);

    Scene scene_;
    ObjectIndex index_;
    std::vector<Handle> layers_;
    std::vector<List> lists_;
    std::unordered_map<std::uint64_t, Place> places_;
    std::unordered_map<std::uint64_t, std::vector<Handle>> effects_; ///< By their sprite.
    std::unordered_map<std::uint64_t, Owner> owners_;                ///< By their effect.
    Handle gameLayer_;
    /// Random, so that a handle from the last level names nothing in this one.
    std::uint64_t mark_ = 0;
    std::uint64_t issued_ = 0;
};

} // namespace duskline
