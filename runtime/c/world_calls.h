#pragma once

#include "base/overloaded.h"
#include "runtime/c/boundary.h"

// What the C functions of a world share.
namespace duskline::c {

template <class Work>
DusklineStatus with(DusklineWorld* held, Work work) noexcept {
    if (held == nullptr)
        return DusklineBadArgument;
    return held->guard(DusklineBadFile, [&] {
        held->requireScene();
        work(*held->world);
    });
}

template <class Result, class Work>
DusklineStatus giving(DusklineWorld* held, Result* result, Work work) noexcept {
    return with(held, [&](World& world) {
        Result& place = required(result);
        place = work(world);
    });
}

/// For a result that the caller may not want.
template <class Result, class Work>
DusklineStatus offering(DusklineWorld* held, Result* result, Work work) noexcept {
    Result unwanted{};
    return giving(held, result != nullptr ? result : &unwanted, work);
}

inline std::string_view textOf(const char* text) {
    return &required(text);
}

inline DusklineHandles listed(DusklineWorld& held, std::span<const Handle> handles) {
    held.handles.resize(handles.size());
    std::ranges::transform(handles, held.handles.begin(), &Handle::id);
    return {held.handles.data(), held.handles.size()};
}

/// A text points into `plain`.
inline DusklineValue toC(const PropertyValue& plain) {
    DusklineValue value{};
    value.type = int(plain.index());
    std::visit(Overloaded{[&](bool on) { value.flag = on; },
                          [&](double number) { value.number = number; },
                          [&](const std::string& text) { value.text = text.c_str(); },
                          [&](Vec2 point) { value.point = toC(point); },
                          [&](Color color) { value.color = toC(color); }},
               plain);
    return value;
}

inline PropertyValue fromC(const DusklineValue& value) {
    switch (value.type) {
    case DusklineFlagValue:
        return value.flag;
    case DusklineNumberValue:
        return value.number;
    case DusklineTextValue:
        return std::string(textOf(value.text));
    case DusklinePointValue:
        return Vec2{value.point.x, value.point.y};
    case DusklineColorValue:
        return Color{value.color.r, value.color.g, value.color.b, value.color.a};
    default:
        throw BadArgument("the value's type is not a DusklineValueType");
    }
}

} // namespace duskline::c
