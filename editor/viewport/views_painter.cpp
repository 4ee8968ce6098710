#include "editor/viewport/views_painter.h"

#include "editor/document/qt_values.h"
#include "editor/document/snapping.h"
#include "editor/style/icons.h"
#include "editor/viewport/gizmo.h"
#include "frame/evaluation.h"

#include <QPainter>

namespace duskline::editor {

namespace {

constexpr QColor markInk = inkColor(215);

void paintNotices(QPainter& painter, const QStringList& notices) {
    QPointF corner(8, 8);
    for (const QString& notice : notices) {
        const QRectF box(corner,
                         painter.fontMetrics().size(Qt::TextSingleLine, notice) + QSize(16, 8));
        painter.setPen(Qt::NoPen);
        painter.setBrush(markInk);
        painter.drawRoundedRect(box, 4, 4);
        painter.setPen(accentColor());
        painter.drawText(box, Qt::AlignCenter, notice);
        corner.ry() += box.height() + 4;
    }
}

} // namespace

ViewsPainter::ViewsPainter(const Workspace& workspace)
    : workspace_(workspace), frame_(std::make_unique<Frame>()),
      field_(std::make_unique<OccluderField>()) {}

ViewsPainter::~ViewsPainter() = default;

void ViewsPainter::paint(QPainter& painter, QStringList notices, bool showsThings) {
    const Viewing& viewing = workspace_.viewing;
    painter.save();
    if (viewing->lightOnly)
        notices << tr("Light only");
    if (!viewing->solo.empty())
        notices << tr("Solo: %1").arg(viewing->solo.size());
    if (viewing->things || showsThings) {
        things_.paint(painter, workspace_);
        notices << (hasDepth(workspace_.document.shown().perspective)
                        ? tr("What stands: orange is a block, blue is round, pink is thin")
                        : tr("Nothing stands in this perspective"));
    }
    if (viewing->occluders) {
        paintOccluders(painter);
        notices << tr("Occluders: red is endless, yellow has a height");
    }
    if (viewing->cost) {
        paintCost(painter);
        notices << tr("Lights in each cell; one with shadows to work out counts twice");
    }
    paintLattice(painter);
    if (const std::optional<Vec2> camera = viewing->camera)
        paintCamera(painter, *camera);
    paintNotices(painter, notices);
    painter.restore();
}

void ViewsPainter::paintOccluders(QPainter& painter) {
    Inspection inspection;
    inspection.allOccluders = true;
    FrameRequest request = workspace_.frameRequest();
    request.inspection = &inspection;
    evaluateLighting(workspace_.document.shown(), workspace_.document.assets(), request, *frame_);
    const View& view = workspace_.view;
    const Affine toScreen = Affine::scaling({view.zoom, view.zoom}, view.toPixels({}));
    painter.fillRect(painter.window(), inkColor(110));
    frame_->forEachOccluder([&](const OccluderInstance& instance, double, Id) {
        QColor color = instance.height < endlessHeight ? QColor(255, 210, 80) : QColor(255, 90, 90);
        painter.setPen(QPen(color, instance.closed ? 0 : 2));
        color.setAlpha(instance.closed ? 120 : 0);
        painter.setBrush(color);
        painter.drawPath(pathOf(transformed(instance.outline, toScreen), instance.closed));
    });
}

void ViewsPainter::paintCost(QPainter& painter) {
    const View& view = workspace_.view;
    evaluateLighting(workspace_.document.shown(), workspace_.document.assets(),
                     workspace_.frameRequest(), *frame_);
    field_->update(frame_->occluders);
    constexpr double leastPixels = 24;
    const View cells = view.regridded(std::exp2(std::ceil(std::log2(leastPixels / view.zoom))), 0);
    std::map<std::pair<int, int>, int> costs;
    for (const LightState& light : frame_->lights) {
        const Rect reach =
            Rect{light.position, light.position}.grown(light.radius()).within(cells.bounds());
        const Vec2 last = cells.toPixels(reach.max);
        for (int y = int(cells.toPixels(reach.min).y); y < last.y; ++y) {
            for (int x = int(cells.toPixels(reach.min).x); x < last.x; ++x) {
                const Rect cell{cells.toScene({x + 0.0, y + 0.0}),
                                cells.toScene({x + 1.0, y + 1.0})};
                if (cell.distanceTo(light.position) >= light.radius())
                    continue;
                bool isShadowed = false;
                if (light.shadows)
                    field_->forEachEdgeNear(cell.united({light.position, light.position}),
                                            [&](std::size_t) { isShadowed = true; });
                costs[{x, y}] += isShadowed ? 2 : 1;
            }
        }
    }
    painter.setPen(Qt::white);
    for (const auto& [cell, cost] : costs) {
        constexpr float dearest = 16;
        const Vec2 corner{double(cell.first), double(cell.second)};
        const QRectF box(toQt(view.toPixels(cells.toScene(corner))),
                         toQt(view.toPixels(cells.toScene(corner + Vec2{1, 1}))));
        painter.fillRect(box.adjusted(0.5, 0.5, -0.5, -0.5),
                         QColor::fromHsvF(0.45F * (1 - std::min(float(cost) / dearest, 1.0F)), 0.9F,
                                          0.65F, 0.6F));
        painter.drawText(box, Qt::AlignCenter, QString::number(cost));
    }
}

void ViewsPainter::paintLattice(QPainter& painter) const {
    constexpr double leastPixels = 8;
    const View& view = workspace_.view;
    const std::optional<Lattice> lattice = latticeOf(workspace_);
    if (!lattice || std::min(lattice->cell.x, lattice->cell.y) * view.zoom < leastPixels)
        return;
    const Vec2 step = lattice->cell * view.zoom;
    const Vec2 origin = view.toPixels(lattice->origin);
    const QColor faint(150, 160, 190, 60);
    for (int i = 0; i * step.x < view.width; ++i)
        painter.fillRect(int(wrap(origin.x, step.x) + i * step.x), 0, 1, view.height, faint);
    for (int i = 0; i * step.y < view.height; ++i)
        painter.fillRect(0, int(wrap(origin.y, step.y) + i * step.y), view.width, 1, faint);
}

// In the middle, where parallax takes the camera to be.
void ViewsPainter::paintCamera(QPainter& painter, Vec2 size) const {
    const View& view = workspace_.view;
    const QRectF whole(QPointF(), toQt(view.pixels()));
    const QRectF frame(toQt((view.pixels() - size * view.zoom) / 2),
                       toQt((view.pixels() + size * view.zoom) / 2));
    for (const QRect& part : QRegion(whole.toRect()) - (frame & whole).toRect())
        painter.fillRect(part, inkColor(170));
    painter.setBrush(Qt::NoBrush);
    painter.setPen(twistColor());
    painter.drawRect(frame);
    painter.drawText((frame & whole).adjusted(6, 4, -6, -4), Qt::AlignRight | Qt::AlignBottom,
                     tr("Game camera, %1 × %2").arg(size.x).arg(size.y));
}

} // namespace duskline::editor
