#pragma once

#include "scene/property_types.h"

#include <functional>
#include <optional>

namespace duskline {

/// Any property's value. A choice is the index of its name, and a number or a point that cannot
/// be keyed comes as a constant.
using Value = std::variant<bool, int, std::string, Animated<double>, Animated<Vec2>,
                           Animated<Color>, CustomProperties, Moments, DayTime, Channels, Rings,
                           Parameters, Selector, Shared<TileGrid>>;

/// The first kinds are in the order of Value's alternatives. The last four are texts.
enum class Kind {
    Toggle,
    Choice,
    Text,
    Number,
    Point,
    Color,
    Custom,
    MomentList,
    When,
    ChannelSet,
    Shape,
    ParameterList,
    Picks,
    Grid,
    ImagePath,
    EffectPath,
    FrameName,
    TagList
};

struct Range {
    double min = 0;
    double max = 0;

    [[nodiscard]] bool contains(double number) const { return min <= number && number <= max; }
    [[nodiscard]] double clamp(double number) const { return std::clamp(number, min, max); }
};

#ifdef __EMSCRIPTEN__
/// Only the editor shows help, so a web page does not download it.
struct HelpText {
    constexpr HelpText() = default;
    template <class Text>
    constexpr HelpText(const Text& /*dropped*/) {}
};
#else
using HelpText = std::string_view;
#endif

/// What a table's author writes about a property.
struct PropertyInfo {
    /// The key in the file. "sky.night" is "night" in the nested object "sky".
    std::string_view key;
    std::string_view label;
    HelpText help;
    Range valid{};  ///< For a number, and for each half of a point.
    Range slider{}; ///< The values in common use; empty for no slider.
    std::string_view unit{};
    std::vector<std::string_view> choices{};
    /// For the editor, where the names in the file would not tell a designer enough.
    std::vector<std::string_view> choiceLabels{};
    bool translucent = false;       ///< Whether a colour's alpha is of use.
    bool isFactor = false;          ///< A point for which one number in a file means both halves.
    bool isClock = false;           ///< An hour, which may be written and is shown as "19:30".
    std::string_view whenEmpty{};   ///< What an empty text, or the greatest number, stands for.
    std::optional<Kind> textKind{}; ///< For a text that names a file or a frame.
    bool isRate = false;            ///< A motion runs by it; see Phases.
    bool inspected = true;          ///< Whether the inspector has a row for it.
    bool isForemost = false; ///< The inspector shows it under the first heading, and not its own.
    int since = 1;           ///< The first version of the format that has it.
};

/// One row of a table: all that the serializer, the inspector, undo, the reference and the
/// runtime's access by name know about a property.
struct Property : PropertyInfo {
    Kind kind = Kind::Toggle;
    bool keyable = false;
    std::string_view group; ///< The heading that it stands under in the inspector.
    bool advanced = false;  ///< Its group starts folded, while all in it is at its default.
    Value defaultValue;
    std::function<Value(const Fields&)> get;
    std::function<void(Fields&, const Value&)> set;
    /// Whether it has any effect, given the other properties. Empty for always.
    std::function<bool(const Fields&)> matters;

    [[nodiscard]] bool isPath() const {
        return kind == Kind::ImagePath || kind == Kind::EffectPath;
    }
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

Value toValue(const Parameter& parameter);
/// The value must be of a type that a Parameter holds.
Parameter toParameter(const Value& value);

/// Calls `visitor` with the Animated<T> in a Value or a Parameter, if it holds one.
template <class Variant, class Visitor>
void visitAnimated(const Variant& value, Visitor visitor) {
    if (const auto* number = std::get_if<Animated<double>>(&value))
        visitor(*number);
    else if (const auto* point = std::get_if<Animated<Vec2>>(&value))
        visitor(*point);
    else if (const auto* color = std::get_if<Animated<Color>>(&value))
        visitor(*color);
}

} // namespace duskline
