#include "editor/viewport/things_painter.h"

#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/viewport/picking.h"

#include <QPainter>

namespace duskline::editor {

namespace {

/// A large thing's is smaller than the thing.
QImage maskOf(const Figure& figure) {
    const Silhouette& shape = figure.silhouette();
    const int step = 1 + std::max(shape.width(), shape.height()) / 2048;
    QImage image((shape.width() + step - 1) / step, (shape.height() + step - 1) / step,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const QColor color = colorOf(figure.form());
    for (int x = shape.left(); x < shape.right(); x += step) {
        for (const Silhouette::Run& run : shape.column(x)) {
            for (int y = run.top; y < run.bottom; y += step) {
                const bool isEdge = y == run.top || y + step >= run.bottom ||
                                    !shape.has(x - step, y) || !shape.has(x + step, y);
                // A block's top is paler than its walls.
                const double top =
                    figure.form() == ThingShape::Block ? figure.surfaceAt(x, y).upness : 0;
                image.setPixel((x - shape.left()) / step, (y - shape.top()) / step,
                               qPremultiply(qRgba(color.red(), color.green(), color.blue(),
                                                  isEdge ? 255 : int(135 - 70 * top))));
            }
        }
    }
    return image;
}

} // namespace

QColor colorOf(ThingShape shape) {
    return shape == ThingShape::Block   ? QColor(255, 150, 60)
           : shape == ThingShape::Round ? QColor(70, 220, 255)
           : shape == ThingShape::Thin  ? QColor(255, 110, 230)
                                        : QColor(Qt::white);
}

void ThingsPainter::paint(QPainter& painter, const Workspace& workspace) {
    const SceneView sceneView = workspace.sceneView();
    if (!sceneView.things)
        return;
    const Rect area = workspace.view.bounds();
    std::vector<std::pair<StandingState, std::shared_ptr<const void>>> shown;
    sceneView.things->forEachStanding(area, [&](const MapThings::Thing& thing) {
        shown.emplace_back(standingStateOf(*sceneView.things, thing), thing.figure);
    });
    forEachInViewport(workspace, [&](const Object& object, const Layer&, Vec2 shift) {
        const auto* sprite = std::get_if<Sprite>(&object);
        if (sprite == nullptr || !sceneView.assets.frameOf(*sprite, sceneView.hour, 0)
                                      .boundsOf({{}, {1, 1}})
                                      .moved(shift)
                                      .overlaps(area))
            return;
        if (const std::optional<StandingSprite> standing = sceneView.standing(*sprite, shift))
            shown.emplace_back(standing->state, standing->picture);
    });
    std::ranges::sort(shown, {}, [](const auto& entry) { return entry.first.box().max.y; });
    painter.fillRect(painter.window(), inkColor(70));
    for (const auto& [thing, keeper] : shown)
        paintOne(painter, workspace.view, thing, keeper);
    constexpr std::size_t plenty = 2000;
    if (masks_.size() > plenty)
        std::erase_if(masks_, [](auto& entry) { return !entry.second.isUsed; });
    std::erase_if(masks_, [](const auto& entry) { return entry.second.keeper.use_count() == 1; });
    for (auto& [figure, mask] : masks_)
        mask.isUsed = false;
}

void ThingsPainter::paintOne(QPainter& painter, const View& view, const StandingState& thing,
                             std::shared_ptr<const void> keeper) {
    Mask& mask = masks_[thing.figure];
    if (!mask.keeper)
        mask = {std::move(keeper), maskOf(*thing.figure)};
    mask.isUsed = true;
    const Rect box = thing.box();
    painter.drawImage(QRectF(toQt(view.toPixels(box.min)), toQt(view.toPixels(box.max))),
                      mask.image);
    constexpr double leastPixels = 10;
    if (box.size().y * view.zoom < leastPixels)
        return;
    const auto at = [&](double x, double y) {
        return toQt(view.toPixels(thing.frame().map({x, y})));
    };
    painter.setPen(QPen(Qt::white, 1.5));
    for (const Figure::Slab& slab : thing.figure->slabs())
        painter.drawLine(at(slab.left.x, slab.left.front), at(slab.right.x, slab.right.front));
    if (const Vec2 foot = thing.figure->foot(); thing.figure->form() == ThingShape::Round)
        painter.drawLine(at(foot.x, foot.y) - QPointF(4, 0), at(foot.x, foot.y) + QPointF(4, 0));
}

} // namespace duskline::editor
