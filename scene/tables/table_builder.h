#pragma once

#include "base/limits.h"
#include "scene/model.h"
#include "scene/property.h"

namespace duskline {

constexpr Range anyCoordinate{-limits::coordinate, limits::coordinate};
constexpr Range anyDistance{0, limits::coordinate};
constexpr Range anyAngle{-1e6, 1e6};
constexpr Range zeroToOne{0, 1};

/// Makes the table of `Owner`. A row's kind and default come from the member that it names.
template <class Owner>
class TableBuilder {
public:
    TableBuilder(std::string_view type, std::string_view label)
        : table_{type, label, {}}, group_(label) {}

    /// Puts the following rows under another heading.
    TableBuilder& group(std::string_view heading) {
        group_ = heading;
        return *this;
    }

    template <class Member, class Base>
    TableBuilder& row(Member Base::*member, PropertyInfo info) {
        using Stored = std::conditional_t<std::is_enum_v<Member>, int, Member>;
        Property& row = table_.rows.emplace_back();
        static_cast<PropertyInfo&>(row) = std::move(info);
        row.kind = row.imagePath ? Kind::ImagePath : kindOf<Stored>();
        row.keyable = row.keyable && requires(Member held) {
            held.isKeyed();
        };
        row.group = group_;
        row.get = [member](const Fields& fields) {
            return Value(static_cast<Stored>(static_cast<const Owner&>(fields).*member));
        };
        row.set = [member](Fields& fields, const Value& value) {
            static_cast<Owner&>(fields).*member = static_cast<Member>(std::get<Stored>(value));
        };
        row.defaultValue.emplace<Stored>(static_cast<Stored>(Owner().*member));
        return *this;
    }

    TableBuilder& nameAndVisibility() {
        row(&Entity::name,
            {.key = "name", .label = "Name", .help = "What the editor and the game call it."});
        return row(&Entity::visible,
                   {.key = "visible",
                    .label = "Visible",
                    .help = "Off leaves it out of the picture, in the game too."});
    }

    TableBuilder& position() {
        return row(&Placed::position, {.key = "position",
                                       .label = "Position",
                                       .help = "Where it stands: x to the right, y down.",
                                       .valid = anyCoordinate,
                                       .unit = "px"});
    }

    TableBuilder& customProperties() {
        return group("Game data")
            .row(&Owner::properties,
                 {.key = "properties",
                  .label = "Properties",
                  .help = "Named values for the game to read. They do not change the picture."});
    }

    Table build() { return std::move(table_); }

private:
    template <class Stored>
    static constexpr Kind kindOf() {
        if constexpr (std::is_same_v<Stored, bool>)
            return Kind::Toggle;
        else if constexpr (std::is_same_v<Stored, int>)
            return Kind::Choice;
        else if constexpr (std::is_same_v<Stored, std::string>)
            return Kind::Text;
        else if constexpr (std::is_same_v<Stored, Animated<double>>)
            return Kind::Number;
        else if constexpr (std::is_same_v<Stored, Animated<Vec2>>)
            return Kind::Point;
        else if constexpr (std::is_same_v<Stored, Animated<Color>>)
            return Kind::Color;
        else
            return Kind::Custom;
    }

    Table table_;
    std::string_view group_;
};

} // namespace duskline
