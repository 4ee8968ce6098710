#pragma once

#include "scene/animated.h"
#include "scene/fields.h"

#include <functional>
#include <optional>

namespace duskline {

/// Any property's value. A choice is the index of its name.
using Value = std::variant<bool, int, std::string, Animated<double>, Animated<Vec2>,
                           Animated<Color>, CustomProperties>;

enum class Kind { Toggle, Choice, Text, ImagePath, Number, Point, Color, Custom };

struct Range {
    double min = 0;
    double max = 0;

    [[nodiscard]] bool contains(double number) const { return min <= number && number <= max; }
    [[nodiscard]] double clamp(double number) const { return std::clamp(number, min, max); }
};

/// What a table's author writes about a property.
struct PropertyInfo {
    /// The key in the file. "sky.night" is "night" in the nested object "sky".
    std::string_view key;
    std::string_view label;
    std::string_view help;
    Range valid{};  ///< For a number, and for each half of a point.
    Range slider{}; ///< The values in common use; empty for no slider.
    std::string_view unit{};
    std::vector<std::string_view> choices{};
    bool keyable = true;      ///< Only numbers, points and colours ever are.
    bool translucent = false; ///< Whether a colour's alpha is of use.
    bool isFactor = false;    ///< A point for which one number in a file stands for both halves.
    bool imagePath = false;
};

/// One row of a table: all that the serializer, the inspector, undo, the reference and the
/// runtime's access by name know about a property.
struct Property : PropertyInfo {
    Kind kind = Kind::Toggle;
    std::string_view group; ///< The heading that it stands under in the inspector.
    Value defaultValue;
    std::function<Value(const Fields&)> get;
    std::function<void(Fields&, const Value&)> set;

    [[nodiscard]] std::string_view section() const;
    [[nodiscard]] std::string_view keyInSection() const;
    /// The nearest value that a file can hold: numbers in range, and colours in 8-bit steps.
    [[nodiscard]] Value storable(const Value& value) const;
};

struct Table {
    std::string_view type; ///< As in the file's "type".
    std::string_view label;
    std::vector<Property> rows;

    [[nodiscard]] const Property* find(std::string_view key) const;
    [[nodiscard]] const Property* find(std::string_view section, std::string_view key) const;
    [[nodiscard]] bool hasSection(std::string_view section) const;
};

/// A struct together with the table that describes it.
template <class FieldsType>
struct BasicRecord {
    const Table* table = nullptr;
    FieldsType* fields = nullptr;

    [[nodiscard]] Value get(const Property& property) const { return property.get(*fields); }
    void set(const Property& property, const Value& value) const { property.set(*fields, value); }
};
using Record = BasicRecord<Fields>;
using ConstRecord = BasicRecord<const Fields>;

/// Calls `visitor` with the Animated<T> in `value`, if it holds one.
template <class Visitor>
void visitAnimated(const Value& value, Visitor visitor) {
    std::visit(
        [&](const auto& held) {
            if constexpr (requires { held.isKeyed(); })
                visitor(held);
        },
        value);
}

} // namespace duskline
