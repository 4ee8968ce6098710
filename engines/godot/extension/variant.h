#pragma once

#include "engines/godot/extension/interface.h"

#include <duskline/world.h>

#include <algorithm>
#include <ranges>

namespace duskline::godot {

/// One of Godot's built-in values, outside a Variant.
template <Type type>
class BuiltIn {
public:
    /// `make` constructs it at the address that it is given.
    template <std::invocable<void*> Make>
    explicit BuiltIn(Make make) {
        make(get());
    }
    ~BuiltIn() { engine.destructorOf(type)(get()); }
    BuiltIn(const BuiltIn&) = delete;
    BuiltIn& operator=(const BuiltIn&) = delete;

    [[nodiscard]] void* get() const { return storage_.data(); }

private:
    mutable std::array<void*, 2> storage_{};
};

BuiltIn<Type::StringName> nameOf(std::string_view text);
BuiltIn<Type::String> stringOf(std::string_view text);

/// Godot's Variant. What does not fit the type that is asked for throws a BadArgument.
class Variant {
public:
    Variant() = default;
    ~Variant() { engine.destroyVariant(this); }
    Variant(const Variant& other) { engine.copyVariant(this, &other); }
    Variant& operator=(const Variant&) = delete;

    explicit Variant(bool flag) { engine.wrapperOf(Type::Bool)(this, &flag); }
    explicit Variant(double number) { engine.wrapperOf(Type::Float)(this, &number); }
    explicit Variant(std::int64_t number) { engine.wrapperOf(Type::Int)(this, &number); }
    explicit Variant(Handle handle) : Variant(std::int64_t(handle.id)) {}
    explicit Variant(std::string_view text);
    explicit Variant(const std::string& text) : Variant(std::string_view(text)) {}
    explicit Variant(const char* text) : Variant(std::string_view(text)) {}
    explicit Variant(Vec2 point) : Variant(made(Type::Vector2, point.x, point.y)) {}
    explicit Variant(Color c)
        : Variant(made(Type::Color, double(c.r), double(c.g), double(c.b), double(c.a))) {}
    explicit Variant(const PropertyValue& value)
        : Variant(std::visit([](const auto& held) { return Variant(held); }, value)) {}
    template <class Value>
    explicit Variant(const std::optional<Value>& value)
        : Variant(value ? Variant(*value) : Variant()) {}
    template <std::ranges::range List>
    explicit Variant(const List& list) : Variant(made(Type::Array)) {
        for (const auto& each : list)
            call("append", each);
    }
    static Variant ofObject(void* object);

    [[nodiscard]] Type type() const { return engine.typeOf(this); }
    template <class Value>
    [[nodiscard]] Value as() const;
    /// Of an array, a vector or a colour.
    [[nodiscard]] Variant operator[](std::int64_t index) const;

    template <class... Arguments>
    Variant call(std::string_view method, const Arguments&... arguments) const {
        const std::array<Variant, sizeof...(Arguments)> all{Variant(arguments)...};
        Variant result;
        CallError error;
        engine.call(this, nameOf(method).get(), addressesOf(all).data(), all.size(), &result,
                    &error);
        require(error.code == 0, "a value with the method ", method);
        return result;
    }

private:
    template <std::size_t count>
    static auto addressesOf(const std::array<Variant, count>& all) {
        std::array<const void*, count> addresses{};
        std::ranges::transform(all, addresses.begin(), [](const Variant& one) { return &one; });
        return addresses;
    }

    template <class... Parts>
    static Variant made(Type type, const Parts&... parts) {
        const std::array<Variant, sizeof...(Parts)> all{Variant(parts)...};
        Variant result;
        CallError error;
        engine.construct(type, &result, addressesOf(all).data(), all.size(), &error);
        return result;
    }

    static void require(bool holds, std::string_view expected, std::string_view more = {});
    template <class Plain>
    [[nodiscard]] Plain unwrapped(Type wanted) const;

    /// All zero is nil. It has room for that of a build with doubles.
    [[maybe_unused]] std::array<std::uint64_t, 5> storage_{};
};

/// The content of a PackedByteArray.
struct Bytes {
    std::string content;
};

// clang-format off
template <> bool Variant::as() const;
template <> double Variant::as() const;
template <> std::int64_t Variant::as() const;
template <> Handle Variant::as() const;
template <> std::string Variant::as() const;
template <> Bytes Variant::as() const;
template <> Vec2 Variant::as() const;
template <> Color Variant::as() const;
template <> PropertyValue Variant::as() const;
template <> std::vector<Vec2> Variant::as() const;
template <> void* Variant::as() const; ///< An object.
template <> inline Variant Variant::as() const { return *this; }
// clang-format on

} // namespace duskline::godot
