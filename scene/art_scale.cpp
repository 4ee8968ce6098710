#include "scene/art_scale.h"

#include "scene/placement.h"

#include <utility>

namespace duskline {

std::optional<Lattice> latticeOf(const Tiles& tiles) {
    if (!tiles.grid || tiles.grid->tiles().empty() || tiles.grid->layout().cell.empty())
        return std::nullopt;
    const Rect cell = frameOf(tiles, 0).boundsOf(
        boundsOf(tiles.grid->layout().cell).moved(tiles.grid->tiles().front().anchor()));
    return cell.isEmpty() ? std::nullopt : std::optional(Lattice{cell.min, cell.size()});
}

std::optional<Lattice> tileLatticeOf(const Scene& scene) {
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (const auto* tiles = std::get_if<Tiles>(&object); tiles && latticeOf(*tiles))
                return latticeOf(*tiles);
    return std::nullopt;
}

double scaleOfArt(const Scene& scene) {
    return scaleOfArt(scene, tileLatticeOf(scene));
}

double scaleOfArt(const Scene& scene, const std::optional<Lattice>& tiles) {
    // Isometric art is drawn at about the scale of a square as high as its diamond.
    if (tiles)
        return std::clamp((scene.perspective == Perspective::Isometric
                               ? tiles->cell.y
                               : std::sqrt(tiles->cell.x * tiles->cell.y)) /
                              32,
                          0.4, 6.0);
    return std::clamp(std::min(scene.size.x, scene.size.y) / 720, 0.4, 3.0);
}

Light scaled(Light preset, double scale) {
    for (Animated<double>* size : {&preset.innerRadius, &preset.fade, &preset.length,
                                   &preset.sourceRadius, &preset.height, &preset.haloRadius})
        *size = std::round(size->at(0) * scale);
    if (std::as_const(preset).emitter->kind != ParticleKind::None)
        preset.emitter->radius = std::round(preset.emitter->radius.at(0) * scale);
    return preset;
}

} // namespace duskline
