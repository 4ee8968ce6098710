#include "engines/godot/extension/variant.h"

#include <duskline/error.h>

namespace duskline::godot {

BuiltIn<Type::StringName> nameOf(std::string_view text) {
    return BuiltIn<Type::StringName>(
        [&](void* at) { engine.newName(at, text.empty() ? "" : text.data(), std::ssize(text)); });
}

BuiltIn<Type::String> stringOf(std::string_view text) {
    return BuiltIn<Type::String>(
        [&](void* at) { engine.newString(at, text.empty() ? "" : text.data(), std::ssize(text)); });
}

Variant::Variant(std::string_view text) {
    engine.wrapperOf(Type::String)(this, stringOf(text).get());
}

Variant Variant::ofObject(void* object) {
    Variant result;
    engine.wrapperOf(Type::Object)(&result, &object);
    return result;
}

Variant Variant::operator[](std::int64_t index) const {
    Variant element;
    bool isValid = false;
    bool isOutside = false;
    engine.getIndexed(this, index, &element, &isValid, &isOutside);
    require(isValid && !isOutside, "a longer list");
    return element;
}

void Variant::require(bool holds, std::string_view expected, std::string_view more) {
    if (!holds)
        throw BadArgument(std::string("expected ").append(expected).append(more));
}

template <class Plain>
Plain Variant::unwrapped(Type wanted) const {
    Plain value{};
    engine.unwrapperOf(wanted)(&value, this);
    return value;
}

template <>
bool Variant::as() const {
    require(type() == Type::Bool, "true or false");
    return unwrapped<bool>(Type::Bool);
}

template <>
double Variant::as() const {
    return type() == Type::Float ? unwrapped<double>(Type::Float) : double(as<std::int64_t>());
}

template <>
std::int64_t Variant::as() const {
    require(type() == Type::Int, "a number");
    return unwrapped<std::int64_t>(Type::Int);
}

template <>
Handle Variant::as() const {
    return {std::uint64_t(as<std::int64_t>())};
}

template <>
std::string Variant::as() const {
    if (type() == Type::StringName)
        return made(Type::String, *this).as<std::string>();
    require(type() == Type::String, "a String");
    const BuiltIn<Type::String> own([&](void* at) { engine.unwrapperOf(Type::String)(at, this); });
    std::string text(std::size_t(engine.stringToUtf8(own.get(), nullptr, 0)), '\0');
    engine.stringToUtf8(own.get(), text.data(), std::ssize(text));
    return text;
}

template <>
Bytes Variant::as() const {
    require(type() == Type::PackedByteArray, "a PackedByteArray");
    const auto size = std::size_t(call("size").as<std::int64_t>());
    const BuiltIn<Type::PackedByteArray> own(
        [&](void* at) { engine.unwrapperOf(Type::PackedByteArray)(at, this); });
    return {size > 0 ? std::string(engine.byteAt(own.get(), 0), size) : ""};
}

template <>
Vec2 Variant::as() const {
    return {(*this)[0].as<double>(), (*this)[1].as<double>()};
}

template <>
Color Variant::as() const {
    require(type() == Type::Color, "a Color");
    return unwrapped<Color>(Type::Color);
}

template <>
PropertyValue Variant::as() const {
    switch (type()) {
    case Type::Bool:
        return as<bool>();
    case Type::Int:
    case Type::Float:
        return as<double>();
    case Type::Vector2:
        return as<Vec2>();
    case Type::Color:
        return as<Color>();
    default:
        require(type() == Type::String || type() == Type::StringName,
                "a bool, a number, a String, a Vector2 or a Color");
        return as<std::string>();
    }
}

template <>
std::vector<Vec2> Variant::as() const {
    std::vector<Vec2> points(std::size_t(call("size").as<std::int64_t>()));
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = (*this)[std::int64_t(i)].as<Vec2>();
    return points;
}

template <>
void* Variant::as() const {
    void* object = type() == Type::Object ? unwrapped<void*>(Type::Object) : nullptr;
    require(object != nullptr, "an object");
    return object;
}

} // namespace duskline::godot
