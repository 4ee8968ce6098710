#pragma once

#include "scene/model.h"
#include "scene/property.h"
#include <cassert>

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
    TableBuilder& group(std::string_view heading, bool advanced = false) {
        group_ = heading;
        advanced_ = advanced;
        return onlyIf(nullptr);
    }
    TableBuilder& advancedGroup(std::string_view heading) { return group(heading, true); }

    /// The following rows of this group matter only where `test` holds, or always if it is null.
    TableBuilder& onlyIf(bool (*test)(const Owner&)) {
        test_ = test;
        return *this;
    }

    /// `member` is a pointer to a member, or a function that gives one from deeper within.
    template <class Accessor>
    TableBuilder& row(Accessor member, const PropertyInfo& info) {
        using Member = std::remove_reference_t<std::invoke_result_t<Accessor, Owner&>>;
        constexpr bool isPlain = std::is_same_v<Member, double> || std::is_same_v<Member, Vec2>;
        using Stored = std::conditional_t<std::is_enum_v<Member>, int,
                                          std::conditional_t<isPlain, Animated<Member>, Member>>;
        Property& row = table_.rows.emplace_back();
        row.get = [member](const Fields& fields) {
            return Value(std::in_place_type<Stored>,
                         Stored(std::invoke(member, static_cast<const Owner&>(fields))));
        };
        row.set = [member](Fields& fields, const Value& value) {
            if constexpr (isPlain)
                std::invoke(member, static_cast<Owner&>(fields)) = std::get<Stored>(value).at(0);
            else
                std::invoke(member, static_cast<Owner&>(fields)) =
                    static_cast<Member>(std::get<Stored>(value));
        };
        row.keyable = requires(Member held) {
            held.isKeyed();
        };
        return describe(row, info);
    }

    /// A selector that is held only while it is active.
    TableBuilder& row(Shared<Selector> Owner::*member, const PropertyInfo& info) {
        Property& row = table_.rows.emplace_back();
        row.get = [member](const Fields& fields) {
            const Shared<Selector>& held = static_cast<const Owner&>(fields).*member;
            return Value(held ? *held : Selector());
        };
        row.set = [member](Fields& fields, const Value& value) {
            const auto& selector = std::get<Selector>(value);
            static_cast<Owner&>(fields).*member =
                selector.active ? Shared(selector) : Shared<Selector>();
        };
        return describe(row, info);
    }

    TableBuilder& nameAndVisibility() {
        row(&Entity::name,
            {.key = "name", .label = "Name", .help = "What the editor and the game call it."});
        row(&Entity::visible, {.key = "visible",
                               .label = "Visible",
                               .help = "Off leaves it out of the picture, in the game too."});
        return row(
            &Entity::locked,
            {.key = "locked",
             .label = "Locked",
             .help = "Clicks in the editor's view pass through it. It means nothing to the game.",
             .inspected = false});
    }

    TableBuilder& position() {
        return row(&Placed::position, {.key = "position",
                                       .label = "Position",
                                       .help = "Where it stands: x to the right, y down.",
                                       .valid = anyCoordinate,
                                       .unit = "px"});
    }

    TableBuilder& rotation(HelpText help) {
        return row(&Owner::rotation, {.key = "rotation",
                                      .label = "Rotation",
                                      .help = help,
                                      .valid = anyAngle,
                                      .slider = {-180, 180},
                                      .unit = "°"});
    }

    TableBuilder& customProperties() { return advancedGroup("Game data").propertiesRow(); }

    TableBuilder& propertiesRow() {
        if constexpr (std::is_base_of_v<Entity, Owner>)
            row(&Entity::tags,
                {.key = "tags",
                 .label = "Tags",
                 .help = "Words by which the game finds it, with commas between them.",
                 .textKind = Kind::TagList});
        return row(
            &Owner::properties,
            {.key = "properties",
             .label = "Properties",
             .help = "Named values for the game to read. A repeated light can read them too."});
    }

    /// Adds the rows that a function such as scheduleRows() declares.
    template <class Rows, class... Arguments>
    TableBuilder& with(Rows rows, Arguments... arguments) {
        rows(*this, arguments...);
        return *this;
    }

    Table build() { return std::move(table_); }

private:
    TableBuilder& describe(Property& row, const PropertyInfo& info) {
        assert(table_.find(info.key) == nullptr);
        assert(info.choiceLabels.empty() || info.choiceLabels.size() == info.choices.size());
        static_cast<PropertyInfo&>(row) = info;
        const Value initial = row.get(defaults_);
        row.defaultValue = initial;
        row.kind = info.textKind.value_or(Kind(initial.index()));
        row.group = group_;
        row.advanced = advanced_;
        if (test_ != nullptr)
            row.matters = [test = test_](const Fields& fields) {
                return test(static_cast<const Owner&>(fields));
            };
        return *this;
    }

    Owner defaults_;
    Table table_;
    std::string_view group_;
    bool advanced_ = false;
    bool (*test_)(const Owner&) = nullptr;
};

} // namespace duskline
