#pragma once

#include "effects/night_light/light_job.h"
#include "effects/shadows/shadow_lists.h"
#include "render/cell_mask.h"

namespace duskline {

/// Cuts a light's quad into rectangles. It leaves out what lies in an umbra or outside a cone, and
/// sets apart what no edge can shade, which a far cheaper shader draws.
class LightCover {
public:
    /// `shadows` has just had the light added, if the fan has any slices of its own.
    void find(const LightState& light, const LightJob& job, const ShadowLists& shadows,
              const ShadowLists::Fan& fan);

    [[nodiscard]] std::span<const Rect> open() const { return open_; }
    [[nodiscard]] std::span<const Rect> shaded() const { return shaded_; }

private:
    CellMask openCells_;
    CellMask shadedCells_;
    std::vector<Rect> open_;
    std::vector<Rect> shaded_;
};

/// Marks as needed the cells of a view in which a map of these lights may hold any. With no map, or
/// too many lights to leave much out, that is all of them.
void findLitCells(std::span<const LightState> lights, const SceneTexture* map, const View& view,
                  CellMask& cells);

} // namespace duskline
