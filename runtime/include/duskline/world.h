#pragma once

#include <duskline/values.h>

#include <concepts>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace duskline {

/// Names a layer or an object of one world by the id that it has in the file.
/// A default-made handle names the scene itself.
struct Handle {
    std::uint32_t id = 0;

    friend bool operator==(Handle, Handle) = default;
};

/// A property's value. A choice, such as a light's falloff, is its name. A schedule's time is an
/// hour, a moment's name, or "" for unset. Channels are a number with a bit for each. Lists, such
/// as an occluder's points, come as JSON text and cannot be set.
using PropertyValue = std::variant<bool, double, std::string, Vec2, Color>;

enum class Load {
    Everything,
    DataOnly ///< Reads no images. Such a world cannot be drawn.
};

/// A scene being played: its objects, and a clock. It needs no GL.
/// Every call that cannot be carried out throws a duskline::Error, and changes nothing.
class World {
public:
    explicit World(const std::filesystem::path& file, Load load = Load::Everything);
    ~World();
    World(World&& other) noexcept;
    World& operator=(World&& other) noexcept;

    [[nodiscard]] Vec2 size() const;
    /// What the file holds that has no effect, such as keys from a later version.
    [[nodiscard]] std::vector<std::string> warnings() const;

    /// The time of day, from 0 up to 24. It starts at the file's hour.
    [[nodiscard]] double hour() const;
    void setHour(double hour);
    /// The hour of a named moment, such as "dusk".
    [[nodiscard]] std::optional<double> moment(std::string_view name) const;
    /// Seconds of play, which move effects. It starts at 0.
    [[nodiscard]] double time() const;
    void setTime(double seconds);
    /// How many seconds of play a whole day takes. At first it is 0, which holds the hour.
    void setDayLength(double seconds);
    /// Moves the time on, and the hour with it.
    void advance(double seconds);

    /// Back to front.
    [[nodiscard]] std::vector<Handle> layers() const;
    /// Back to front. `type` is "light", "sprite" and so on, or empty for all.
    [[nodiscard]] std::vector<Handle> objects(std::string_view type = {}) const;
    /// The first object of that name.
    [[nodiscard]] std::optional<Handle> find(std::string_view name) const;

    /// A property by its key in the file, such as "intensity" or "sky.night", at the present hour.
    /// "effects.0.angle" reaches a sprite's first effect.
    [[nodiscard]] PropertyValue get(Handle handle, std::string_view key) const;
    /// Makes a property a constant, in place of any keys that it had.
    void set(Handle handle, std::string_view key, const PropertyValue& value);
    /// Lets a whole number be written as one.
    template <std::signed_integral Whole>
    void set(Handle handle, std::string_view key, Whole number) {
        set(handle, key, static_cast<double>(number));
    }
    [[nodiscard]] Vec2 position(Handle handle) const;
    void setPosition(Handle handle, Vec2 position);

    /// One of the game's own properties. A list or an object comes as JSON text.
    [[nodiscard]] std::optional<PropertyValue> custom(Handle handle, std::string_view name) const;

    /// Adds a light with default settings, in a layer of its own in front of the file's.
    Handle addLight(Vec2 position);

private:
    friend class Renderer;
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace duskline
