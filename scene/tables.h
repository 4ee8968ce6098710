#pragma once

#include "scene/model.h"
#include "scene/property.h"

#include <type_traits>

namespace duskline {

const Table& tableOf(const Scene& scene);
const Table& tableOf(const Layer& layer);
const Table& tableOf(const Sprite& sprite);
const Table& tableOf(const Light& light);
const Table& tableOf(const Occluder& occluder);
const Table& tableOf(const Zone& zone);
const Table& tableOf(const BlackHole& hole);
const Table& tableOf(const Tiles& tiles);
const Table& tableOf(const Marker& marker);
const Table& tableOf(const ThingRule& rule);
const Table& tableOf(const Water& water);
const Table& tableOf(const Lut& lut);
const Table& tableOf(const ForeignObject& object);
const Table& tableOf(const Vortex& vortex);
const Table& tableOf(const CustomEffect& effect);
const Table& tableOf(const ForeignEffect& effect);
/// Only for the path that a change may hold.
const Table& tableOf(const Change& change);

/// The record of a scene, a layer, an Object, an Effect, or a struct that those hold.
template <class Described>
auto recordOf(Described& described) {
    using Result = std::conditional_t<std::is_const_v<Described>, ConstRecord, Record>;
    if constexpr (std::is_base_of_v<Fields, Described>)
        return Result{&tableOf(described), &described};
    else
        return std::visit([](auto& held) { return Result{&tableOf(held), &held}; }, described);
}

/// One default-made value of each alternative of Object or Effect that this version knows.
template <class Variant>
std::vector<Variant> knownTypes() {
    // The last alternative holds the types that it does not know.
    return []<std::size_t... index>(std::index_sequence<index...>) {
        return std::vector<Variant>{Variant(std::in_place_index<index>)...};
    }
    (std::make_index_sequence<std::variant_size_v<Variant> - 1>());
}

/// The "type" of an Object or an Effect in the file.
template <class Variant>
std::string_view typeOf(const Variant& variant) {
    if (const auto* foreign = std::get_if<std::variant_size_v<Variant> - 1>(&variant))
        return foreign->type;
    return recordOf(variant).table->type;
}

} // namespace duskline
