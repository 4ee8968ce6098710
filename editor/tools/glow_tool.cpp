#include "editor/tools/glow_tool.h"

#include "editor/commands/presets.h"
#include "editor/style/icons.h"
#include "editor/viewport/map_picking.h"
#include "editor/viewport/overlay_painter.h"
#include "editor/viewport/picking.h"

namespace duskline::editor {

namespace {

/// The whole pixels of a box, and no more than a light's area may hold.
Silhouette pixelsIn(const Rect& box) {
    constexpr double widest = 512;
    const Rect within = box.within(Rect{box.centre(), box.centre()}.grown(widest / 2));
    return Silhouette::where(within, [&](int x, int y) {
        return within.contains({x + 0.5, y + 0.5});
    });
}

} // namespace

QString GlowTool::hint() const {
    return tr(
        "Click a pane or a flame, or drag a box, to make it glow on every copy. With Shift, it "
        "goes with the selected light.");
}

std::optional<GlowTool::Picked> GlowTool::pickAt(Vec2 point, const std::optional<Rect>& box) const {
    const SceneView sceneView = workspace().sceneView();
    const std::optional<Id> art = artAt(workspace(), point, Among::Shown);
    if (!art)
        return std::nullopt;
    const Vec2 shift = workspace().shiftOf(*art);
    if (const auto* sprite = workspace().content().find<Sprite>(*art)) {
        const Affine frame = Affine{shift}.after(shownFrameOf(workspace(), *sprite));
        const Vec2 size = sceneView.assets.sizeOf(*sprite);
        const Affine fromPixels = frame.after(Affine::scaling(Vec2{1, 1} / size));
        const Silhouette pixels =
            box ? pixelsIn(fromPixels.inverse().boundsOf(*box).within({{}, size}))
                : PaintedSprite(sceneView, *sprite).pixelsLike(fromPixels.unmap(point));
        if (pixels.empty() || sprite->fromTiles)
            return std::nullopt;
        return Picked{PaintedSprite(sceneView, *sprite).paneOf(pixels),
                      transformed(outlineOf(pixels), fromPixels)};
    }
    for (const MapPick& pick : mapPicksAt(workspace(), point, 1 / workspace().view.zoom)) {
        if (pick.stamp == nullptr || !pick.isDrawn || !pick.isSolid)
            continue;
        const Tiles& tiles = *workspace().content().find<Tiles>(pick.owner);
        const Affine frame =
            Affine{workspace().shiftOf(pick.owner)}.after(frameOf(tiles, sceneView.hour));
        TilePainter painter(tiles.grid, sceneView.assets.sheetArts());
        const PaintedTile tile(sceneView, tiles, pick.tile, painter);
        const Vec2 at = frame.unmap(point);
        const Silhouette pixels =
            box ? pixelsIn(frame.inverse().boundsOf(*box))
                : tile.pixelsLike(int(std::floor(at.x)), int(std::floor(at.y)));
        return pixels.empty() ? std::nullopt
                              : std::optional(Picked{tile.paneOf(pixels),
                                                     transformed(outlineOf(pixels), frame)});
    }
    return std::nullopt;
}

bool GlowTool::move(const Pointer& pointer) {
    const bool dragged = Tool::move(pointer);
    const Vec2 pixel{std::floor(pointer.point.x), std::floor(pointer.point.y)};
    if (isBusy() || std::exchange(hoveredPixel_, pixel) == pixel)
        return dragged;
    hovered_ = pickAt(pointer.point);
    return true;
}

void GlowTool::finish() {
    Tool::finish();
    hovered_.reset();
    hoveredPixel_.reset();
}

void GlowTool::paint(OverlayPainter& overlay) {
    if (hovered_ && workspace().pointer && !isOverHandle())
        overlay.drawOutline({pathOf(hovered_->outline, true), accentColor(), Qt::SolidLine,
                             QColor(255, 200, 110, 170)});
    Tool::paint(overlay);
}

std::optional<Tool::Drag> GlowTool::begin(const Pointer& pointer) {
    const bool adds = pointer.modifiers.testFlag(Qt::ShiftModifier);
    return Drag{Gesture::Single,
                [this, start = pointer.point](const Pointer& now) {
                    const Rect box = boundsOf(std::array{start, now.point});
                    hovered_ = pickAt(box.centre(), box);
                },
                [=, this] { take(pickAt(pointer.point), adds); },
                [=, this] { take(std::exchange(hovered_, std::nullopt), adds); }};
}

void GlowTool::take(const std::optional<Picked>& picked, bool adds) {
    Workspace& shared = workspace();
    if (!picked) {
        emit shared.document.announced(tr("No pane or flame is there. Click one, or drag a box "
                                          "over the pixels that are to glow."));
        return;
    }
    const auto* selected = shared.content().find<Light>(shared.selection.current());
    if (!adds || selected == nullptr || selected->forEach != picked->pane.copies) {
        addGlowingLight(shared, picked->pane);
        return;
    }
    // Pixel by pixel, since an outline within an outline is a hole.
    const Rings& more = picked->pane.area;
    const Vec2 offGrid{wrap(more.front().front().x, 1), wrap(more.front().front().y, 1)};
    const Rect box = boundsOf(more).united(
        boundsOf(pointCount(selected->glowArea) > 0 ? selected->glowArea : more));
    const Silhouette both = Silhouette::where(box.moved(offGrid * -1), [&](int x, int y) {
        const Vec2 at = Vec2{x + 0.5, y + 0.5} + offGrid;
        return contains(more, at) || contains(selected->glowArea, at);
    });
    shared.document.edit(
        tr("Add glowing pixels"),
        {SetValue{{selected->id}, "glow.area", transformed(outlineOf(both), {offGrid})}});
}

} // namespace duskline::editor
