#pragma once

#include <duskline/export.h>
#include <duskline/snapshot.h>
#include <duskline/values.h>

#include <concepts>
#include <duskline/file_reader.h>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace duskline {

/// A property's value. A choice, such as a light's falloff, is its name. A schedule's time is an
/// hour, a moment's name, or "" for unset. Channels are a number with a bit for each. A path is
/// relative to the scene's file. A list, such as an occluder's points, is JSON text.
using PropertyValue = std::variant<bool, double, std::string, Vec2, Color>;

enum class Load {
    Everything,
    DataOnly ///< Reads no images. Such a world cannot be drawn, or asked for its brightness.
};

/// A value that a property has at an hour of the day.
struct PropertyKey {
    double hour = 0;
    PropertyValue value;
    std::string_view ease; ///< On the way to the next: "linear", "smooth" or "step".
};

enum class Playing { InALoop, Once };

/// A light or, if that is repeated on the map, one copy of it.
struct LightCopy {
    Handle light;
    std::uint32_t copy = 0; ///< It stays the same while what it stands on does.
    Vec2 position;
    bool isPutOut = false;
};

/// A tile of one of the scene's sheets, which for a map are its tilesets.
struct SheetTile {
    std::string sheet;
    std::uint32_t number = 0;

    bool operator==(const SheetTile&) const = default;
};

/// A scene being played: its objects, and a clock. It needs no GL.
/// Every call that cannot be carried out throws a duskline::Error, and changes nothing.
/// Threads may share a world for as long as they make only const calls.
class DUSKLINE_API World {
public:
    explicit World(const std::filesystem::path& file, Load load = Load::Everything);
    /// Takes the scene, and all that it names, from `reader` and never from the disk.
    World(const std::filesystem::path& file, FileReader reader, Load load = Load::Everything);
    /// Takes `text` as the content of `file`. What that names comes from `reader`, or from the
    /// disk if there is none.
    static World fromText(std::string_view text, const std::filesystem::path& file = "scene.dusk",
                          FileReader reader = {}, Load load = Load::Everything);
    ~World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;

    /// Reads the scene again. The clock stays, and so does what the game has added. What it has set
    /// on the file's own objects is forgotten, and their handles stay good. What it has removed of
    /// them comes back with a new handle.
    void reload();
    /// The same from memory, as a world from fromText() needs.
    void reload(std::string_view text);
    /// Reloads if the scene, or a file that it names, has changed on the disk, and says whether it
    /// did. It is cheap enough for every frame. A bad file throws once, until it changes again.
    bool reloadIfChanged();

    [[nodiscard]] Vec2 size() const;
    /// What the file holds that has no effect, such as keys from a later version.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// The time of day, from 0 up to 24. It starts at the file's hour.
    [[nodiscard]] double hour() const;
    /// Jumps there, and passes no moment.
    void setHour(double hour);
    /// The hour of a named moment, such as "dusk".
    [[nodiscard]] std::optional<double> moment(std::string_view name) const;
    /// Seconds of play, which move effects. It starts at 0.
    [[nodiscard]] double time() const;
    /// A step forward of up to half a second counts as play. Any other is a jump, after which each
    /// motion stands where its present rate would have brought it.
    void setTime(double seconds);
    /// How many seconds of play a whole day takes. At first it is 0, which holds the hour.
    void setDayLength(double seconds);
    [[nodiscard]] double dayLength() const;
    /// A pause holds the hour. The time goes on, so flames still flicker.
    void setPaused(bool paused);
    [[nodiscard]] bool isPaused() const;
    /// Moves the time on, and the hour with it. Gives the moments that were passed or reached, in
    /// order and once for each day. The list lasts until the next step, reload or new "moments".
    std::span<const std::string_view> advance(double seconds);
    /// The same for the hour alone, paused or not, as when the player sleeps.
    std::span<const std::string_view> skipHours(double hours);

    /// Takes over another level's hour, time, day length, pause and flashing, and its states and
    /// cues as far as they have come.
    void continueFrom(const World& previous);

    /// The clock, the states and all that the game has changed, as JSON text.
    [[nodiscard]] std::string save();
    /// Reads the scene again, and lays such a text on it in place of the game's present changes.
    /// It gives a sentence for each change that the scene, as it is now, has no place for. What the
    /// game had added gets new handles.
    std::vector<std::string> restore(std::string_view saved);

    /// The names of the states and cues, built-in ones too, in the order in which they stack.
    [[nodiscard]] std::vector<std::string> states() const;
    /// Those of them that are cues.
    [[nodiscard]] std::vector<std::string> cues() const;
    /// Fades a state to a weight from 0 to 1, in `seconds` or else at its own pace.
    void setState(std::string_view name, double weight = 1, std::optional<double> seconds = {});
    /// Its present weight.
    [[nodiscard]] double state(std::string_view name) const;
    /// Runs a cue from its start. setState() to 0 stops it.
    void playCue(std::string_view name);
    /// What the last step of play passed, in order: cues' events, and "lightning" for each strike.
    /// The list lasts until the next step or reload.
    [[nodiscard]] std::span<const std::string_view> events() const;
    /// How much of lightning and of strobes shows, from 0 to 1, for players who ask for less.
    void setFlashing(double share);

    /// Back to front.
    [[nodiscard]] std::vector<Handle> layers() const;
    [[nodiscard]] std::optional<Handle> findLayer(std::string_view name) const;
    /// Back to front. `type` is "light", "sprite" and so on, or empty for all.
    [[nodiscard]] std::vector<Handle> objects(std::string_view type = {}) const;
    /// The first object of that name.
    [[nodiscard]] std::optional<Handle> find(std::string_view name) const;
    /// The objects that have this among their tags, or as their class in the map.
    [[nodiscard]] std::vector<Handle> tagged(std::string_view tag) const;
    /// A sprite's, in the order in which they act.
    [[nodiscard]] std::vector<Handle> effects(Handle sprite) const;
    /// False for a handle that would be a StaleHandle error.
    [[nodiscard]] bool has(Handle handle) const;

    /// A property by its key in the file, such as "intensity" or "sky.night", at the present hour
    /// and with the states that are on. "effects.0.angle" reaches a sprite's first effect, and
    /// "type" says what a handle names.
    [[nodiscard]] PropertyValue get(Handle handle, std::string_view key) const;
    /// Replaces a property, and any keys that it had, under the states. New keys can be given as
    /// JSON text.
    void set(Handle handle, std::string_view key, const PropertyValue& value);
    /// Lets a whole number be written as one.
    template <std::signed_integral Whole>
    void set(Handle handle, std::string_view key, Whole number) {
        set(handle, key, static_cast<double>(number));
    }
    /// Gives a property the value, or the keys, that it has in the file.
    void reset(Handle handle, std::string_view key);
    /// Under the states, in the order of the day. Empty if it is constant.
    [[nodiscard]] std::vector<PropertyKey> keys(Handle handle, std::string_view key);
    /// For a vortex, this is where its centre lies in the scene.
    [[nodiscard]] Vec2 position(Handle handle) const;
    void setPosition(Handle handle, Vec2 position);

    /// One of the game's own properties. A list or an object comes as JSON text.
    [[nodiscard]] std::optional<PropertyValue> custom(Handle handle, std::string_view name) const;
    /// With no value, it is removed. A point is kept as a list, and a colour as its text.
    void setCustom(Handle handle, std::string_view name, const std::optional<PropertyValue>& value);
    void setTag(Handle handle, std::string_view tag, bool has = true);

    /// Starts an animation of a sprite's sheet from its first frame. Played once, it stops on its
    /// last.
    void play(Handle sprite, std::string_view animation, Playing how = Playing::InALoop);
    /// The sprites whose single play the last step of play ended. The list lasts until the next.
    [[nodiscard]] std::span<const Handle> endedAnimations() const;

    /// The visible lights, and the copies of repeated ones, within a distance. The nearest is
    /// first.
    [[nodiscard]] std::vector<LightCopy> lampsNear(Vec2 point, double distance) const;
    /// Puts out just that one, or lets it follow its schedule again.
    void putOut(const LightCopy& lamp, bool isOut = true);

    /// In the cell of a tile layer that holds a point.
    [[nodiscard]] std::optional<SheetTile> tileAt(Handle layer, Vec2 point) const;
    /// With no tile, it empties the cell. Shadows, repeated lights and what stands follow.
    void setTile(Handle layer, Vec2 point, const std::optional<SheetTile>& tile);

    // These add at the front of `layer` or, with none, of a layer in front of the file's.
    /// `preset` is one of the scene's or, failing that, of the editor's own, such as "Torch".
    Handle addLight(Vec2 position, std::string_view preset = {}, Handle layer = {});
    Handle addSprite(Vec2 position, std::string_view image, Handle layer = {});
    /// The points are steps from its position.
    Handle addOccluder(Vec2 position, std::span<const Vec2> points, Handle layer = {});
    /// Any object, as the file would hold it: {"type": "black_hole", "radius": 40}.
    Handle add(std::string_view json, Handle layer = {});
    /// A visible copy in the original's layer, so that a hidden object can serve as a pattern.
    Handle addCopy(Handle original, Vec2 position);
    /// After the sprite's other effects.
    Handle addVortex(Handle sprite);
    /// An object or an effect.
    void remove(Handle handle);

    /// The colour in which flat white art is drawn at a point of a layer or, with none, of the
    /// rearmost lit layer. It is worked out on the CPU, with shadows, and with no parallax or
    /// bloom.
    [[nodiscard]] Color lightAt(Vec2 point, Handle layer = {}) const;
    /// The luma of that, from 0 for pitch dark to 1.
    [[nodiscard]] double brightness(Vec2 point, Handle layer = {}) const;
    /// The same for many points at once, which is far faster. Both lists are of one length.
    void lightAtEach(std::span<const Vec2> points, std::span<Color> lights,
                     Handle layer = {}) const;
    void brightnessAtEach(std::span<const Vec2> points, std::span<double> levels,
                          Handle layer = {}) const;
    /// For a game that lights its own picture: all that matters to an area. `into` keeps its
    /// memory.
    void snapshot(Vec2 topLeft, Vec2 size, Snapshot& into) const;

private:
    friend class Project;
    friend class Renderer;
    struct DUSKLINE_LOCAL State;
    DUSKLINE_LOCAL explicit World(std::unique_ptr<State> state);
    std::unique_ptr<State> state_;
};

} // namespace duskline
