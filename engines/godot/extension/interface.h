#pragma once

#include <array>
#include <cstdint>

// As much of GDExtension's binary interface as the add-on uses, as it stands from Godot 4.4 on.
// Godot's own header comes only from a Godot program, and Duskline must build without one.
namespace duskline::godot {

enum class Type : int {
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    Vector2 = 5,
    Color = 20,
    StringName = 21,
    Object = 24,
    Array = 28,
    PackedByteArray = 29
};

enum class InitializationLevel : int { Scene = 2, Editor = 3 };

struct CallError {
    int code = 0;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct Initialization {
    InitializationLevel firstLevel;
    void* user;
    void (*initialize)(void* user, InitializationLevel);
    void (*deinitialize)(void* user, InitializationLevel);
};

struct ClassInfo {
    bool isVirtual = false;
    bool isAbstract = false;
    bool isExposed = true;
    bool isRuntime = false;
    std::array<void*, 12> iconAndPropertyHooks{};
    void* (*create)(void* user, bool notifies) = nullptr;
    void (*destroy)(void* user, void* instance) = nullptr;
    std::array<void*, 4> reloadAndVirtualHooks{};
    void* user = nullptr;
};

struct PropertyInfo {
    Type type = Type::Nil;
    const void* name = nullptr;
    const void* className = nullptr;
    std::uint32_t hint = 0;
    const void* hintText = nullptr;
    std::uint32_t usage = 1U << 17U; ///< "Nil" means any Variant.
};

struct MethodInfo {
    const void* name = nullptr;
    void* user = nullptr;
    void (*call)(void* user, void* instance, const void* const* arguments, std::int64_t count,
                 void* result, CallError*) = nullptr;
    void* pointerCall = nullptr;
    std::uint32_t flags = 1 | 16; ///< With any number of arguments, so it needs no `pointerCall`.
    bool hasResult = true;
    const PropertyInfo* result = nullptr;
    int resultMetadata = 0;
    std::uint32_t argumentCount = 0;
    std::array<void*, 2> arguments{};
    std::uint32_t defaultCount = 0;
    void* defaults = nullptr;
};

using GetProcAddress = void (*(*)(const char* name))();
using Converter = void (*)(void* to, const void* from);
using Destructor = void (*)(void*);

// clang-format off
#define DUSKLINE_GODOT_FUNCTIONS(X) \
    X(print_error, printError, void(const char*, const char*, const char*, std::int32_t, bool)) \
    X(variant_new_copy, copyVariant, void(void*, const void*)) \
    X(variant_destroy, destroyVariant, void(void*)) \
    X(variant_get_type, typeOf, Type(const void*)) \
    X(variant_call, call, void(const void*, const void*, const void* const*, std::int64_t, void*, CallError*)) \
    X(variant_construct, construct, void(Type, void*, const void* const*, std::int32_t, CallError*)) \
    X(variant_get_indexed, getIndexed, void(const void*, std::int64_t, void*, bool*, bool*)) \
    X(get_variant_from_type_constructor, wrapperOf, Converter(Type)) \
    X(get_variant_to_type_constructor, unwrapperOf, Converter(Type)) \
    X(variant_get_ptr_destructor, destructorOf, Destructor(Type)) \
    X(string_new_with_utf8_chars_and_len2, newString, std::int64_t(void*, const char*, std::int64_t)) \
    X(string_to_utf8_chars, stringToUtf8, std::int64_t(const void*, char*, std::int64_t)) \
    X(string_name_new_with_utf8_chars_and_len, newName, void(void*, const char*, std::int64_t)) \
    X(packed_byte_array_operator_index_const, byteAt, const char*(const void*, std::int64_t)) \
    X(image_ptr, pixelsOf, const void*(void*)) \
    X(image_ptrw, writablePixelsOf, void*(void*)) \
    X(global_get_singleton, singleton, void*(const void*)) \
    X(object_set_instance, setInstance, void(void*, const void*, void*)) \
    X(object_set_instance_binding, setBinding, void(void*, const void*, void*, const void*)) \
    X(object_get_instance_binding, binding, void*(void*, const void*, const void*)) \
    X(classdb_construct_object2, constructObject, void*(const void*)) \
    X(classdb_register_extension_class4, registerClass, void(void*, const void*, const void*, const ClassInfo*)) \
    X(classdb_register_extension_class_method, registerMethod, void(void*, const void*, const MethodInfo*)) \
    X(classdb_unregister_extension_class, unregisterClass, void(void*, const void*)) \
    X(editor_add_plugin, addEditorPlugin, void(const void*)) \
    X(editor_remove_plugin, removeEditorPlugin, void(const void*))
// clang-format on

struct Interface {
    template <class Function>
    using Pointer = Function*;
#define DUSKLINE_DECLARE(symbol, member, ...) Pointer<__VA_ARGS__> member = nullptr;
    DUSKLINE_GODOT_FUNCTIONS(DUSKLINE_DECLARE)
#undef DUSKLINE_DECLARE
    void* library = nullptr;
};

/// Filled once, as the library is loaded. A process holds one Godot.
inline Interface engine;

} // namespace duskline::godot
