#include "editor/viewport/overlay_painter.h"

#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/metrics.h"
#include "editor/viewport/picking.h"

#include <QFileInfo>

namespace duskline::editor {

namespace {

// Every mark has a dark edge, so that it shows on snow at noon as well as at midnight.
constexpr QColor ink = inkColor(210);

QColor markColorOf(const Workspace& workspace, const Object& object, bool mapShapesWanted) {
    const Id id = entityOf(object).id;
    if (workspace.selection.contains(id))
        return accentColor();
    QColor color = std::holds_alternative<Zone>(object)     ? QColor(190, 160, 255, 170)
                   : std::holds_alternative<Marker>(object) ? QColor(130, 225, 170, 190)
                                                            : QColor(255, 255, 255, 110);
    const Layer& layer =
        workspace.document.scene().layers[workspace.content().index().find(id).value().layer];
    if (isMapShape(object) && !mapShapesWanted && !workspace.selection.contains(layer.id))
        color.setAlpha(color.alpha() / 4);
    return color;
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, const View& view)
    : painter_(painter), view_(view) {
    painter.setRenderHint(QPainter::Antialiasing);
}

QPointF OverlayPainter::toScreen(Vec2 point) const {
    return toQt(view_.toPixels(point));
}

void OverlayPainter::drawSurround(const Document& document) {
    const QRectF whole(QPointF(), toQt(view_.pixels()));
    const auto onScreen = [&](const Rect& box) {
        return QRectF(toScreen(box.min), toScreen(box.max)) & whole.adjusted(-2, -2, 2, 2);
    };
    const QRectF inside = onScreen(document.scene().bounds());
    QRegion rest = QRegion(whole.toRect()) - inside.toRect();
    const Surroundings* around = document.assets().surroundings().get();
    for (const Neighbour& neighbour :
         around != nullptr ? std::span(around->neighbours) : std::span<const Neighbour>()) {
        const QRect box =
            QRect(onScreen(neighbour.scene.bounds()).topLeft().toPoint(),
                  onScreen(neighbour.scene.bounds()).bottomRight().toPoint() - QPoint(1, 1));
        for (const QRect& part : rest& box)
            painter_.fillRect(part, outsideColor(110));
        rest -= box;
        painter_.setPen(QColor(255, 255, 255, 150));
        if (const QString name = toQt(neighbour.name);
            painter_.fontMetrics().horizontalAdvance(name) < box.width() &&
            box.height() > painter_.fontMetrics().height())
            painter_.drawText(box, Qt::AlignCenter, name);
    }
    for (const QRect& part : rest)
        painter_.fillRect(part, outsideColor(215));
    painter_.setBrush(Qt::NoBrush);
    painter_.setPen(QColor(255, 255, 255, 50));
    painter_.drawRect(QRectF(inside.toRect()).adjusted(-0.5, -0.5, 0.5, 0.5));
}

void OverlayPainter::drawMissing(const Workspace& workspace) {
    forEachInViewport(workspace, [&](const Object& object, const Layer& /*layer*/, Vec2 shift) {
        const auto* sprite = std::get_if<Sprite>(&object);
        if (sprite == nullptr || sprite->fromTiles || workspace.pictureOf(*sprite) != nullptr)
            return;
        const auto c = cornersOf(Affine{shift}.after(shownFrameOf(workspace, *sprite)));
        if (!boundsOf(c).touches(view_.bounds()))
            return;
        const QColor red = errorColor();
        drawOutline({pathOf({{c[0], c[1], c[2], c[3]}}, true), red, Qt::SolidLine,
                     QColor(120, 20, 40, 150)});
        drawGizmo({{{pathOf({{c[0], c[2]}, {c[1], c[3]}}, false), red}},
                   {},
                   {{{boundsOf(c).centre().x, boundsOf(c).max.y + 10 * pixel()},
                     QFileInfo(toQt(sprite->image)).fileName()}}});
    });
}

void OverlayPainter::drawRegions(const Workspace& workspace, bool mapShapesWanted) {
    const double hour = workspace.clock.hour();
    const auto colorOf = [&](const Object& object) {
        return markColorOf(workspace, object, mapShapesWanted);
    };
    std::vector<std::pair<const Object*, Vec2>> inView;
    forEachInViewport(workspace, [&](const Object& object, const Layer& /*layer*/, Vec2 shift) {
        if (const auto* occluder = std::get_if<Occluder>(&object);
            occluder && occluder->isRepeated())
            if (const OccluderField* walls =
                    workspace.copies.wallsOf(workspace.sceneView(), *occluder, view_))
                drawWalls(*walls, colorOf(object));
        if (const auto bounds = outlineBoundsOf(object, hour);
            bounds && bounds->moved(shift).touches(view_.bounds()))
            inView.emplace_back(&object, shift);
    });
    constexpr std::size_t mostFine = 300;
    painter_.setBrush(Qt::NoBrush);
    painter_.setRenderHint(QPainter::Antialiasing, inView.size() <= mostFine);
    for (const auto& [object, shift] : inView) {
        const Region region = regionOf(*object, hour);
        if (inView.size() <= mostFine) {
            drawOutline({pathOf(region.outline, region.closed).translated(toQt(shift)),
                         colorOf(*object),
                         std::holds_alternative<Zone>(*object) ? Qt::DashLine : Qt::SolidLine});
            continue;
        }
        painter_.setPen(QPen(colorOf(*object), 0));
        for (const Ring& ring : region.outline)
            forEachSide(ring, region.closed, [&, by = shift](Vec2 from, Vec2 to) {
                painter_.drawLine(toScreen(from + by), toScreen(to + by));
            });
    }
    painter_.setRenderHint(QPainter::Antialiasing);
}

void OverlayPainter::drawMarkers(const Workspace& workspace, bool mapShapesWanted) {
    drawRegions(workspace, mapShapesWanted);
    // Past these counts, icons would hide the level.
    constexpr std::size_t mostIconsOfOne = 40;
    constexpr std::size_t mostIcons = 300;
    constexpr std::size_t mostDotsOfOne = 3000;
    const Rect visible = view_.bounds().grown(iconRadius * pixel());
    std::vector<std::pair<const Object*, Vec2>> icons;
    std::map<QRgb, std::vector<Vec2>> dots;
    const auto addDot = [&](const Object& object, Vec2 place) {
        const bool isPlain =
            !isMapShape(object) && !workspace.selection.contains(entityOf(object).id);
        dots[isPlain ? qRgb(255, 255, 255) : markColorOf(workspace, object, mapShapesWanted).rgba()]
            .push_back(place);
    };
    forEachInViewport(workspace, [&](const Object& object, const Layer& /*layer*/, Vec2 shift) {
        const std::vector<Vec2> places = iconPlacesOf(workspace, object, shift);
        for (const Vec2 place : places) {
            if (!visible.contains(place) || places.size() > mostDotsOfOne)
                continue;
            if (std::holds_alternative<Marker>(object) || places.size() > mostIconsOfOne)
                addDot(object, place);
            else
                icons.emplace_back(&object, place);
        }
    });
    const auto* sprite = workspace.content().find<Sprite>(workspace.selection.current());
    const std::optional<Rect> art =
        sprite != nullptr ? extentOf(workspace, workspace.selection.ids()) : std::nullopt;
    for (const auto& [object, place] : icons) {
        const bool isSelected = workspace.selection.contains(entityOf(*object).id);
        if (icons.size() > mostIcons)
            addDot(*object, place);
        else if (isSelected || (art && art->distanceTo(place) < iconRadius * pixel()))
            drawRing(toScreen(place), isSelected);
        else
            drawIcon(*object, toScreen(place), workspace.clock.hour());
    }
    for (const auto& [color, places] : dots)
        drawDots(places, QColor::fromRgba(color));
}

void OverlayPainter::drawRing(QPointF at, bool selected) {
    painter_.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(inkColor(selected ? 170 : 70), 3),
                            QPen(selected ? accentColor() : QColor(255, 255, 255, 130), 1.3)}) {
        painter_.setPen(pen);
        painter_.drawEllipse(at, iconRadius, iconRadius);
    }
}

void OverlayPainter::drawDots(std::span<const Vec2> points, const QColor& color) {
    constexpr std::size_t mostRound = 500;
    painter_.setPen(QPen(inkColor(std::min(color.alpha(), ink.alpha())), 1));
    painter_.setBrush(color);
    for (const Vec2 point : points) {
        if (!view_.bounds().contains(point))
            continue;
        if (points.size() <= mostRound)
            painter_.drawEllipse(toScreen(point), 3, 3);
        else
            painter_.fillRect(QRect(toScreen(point).toPoint() - QPoint(1, 1), QSize(3, 3)), color);
    }
}

void OverlayPainter::drawWalls(const OccluderField& walls, const QColor& color) {
    QList<QLineF> lines;
    walls.forEachEdgeNear(view_.bounds(), [&](std::size_t index) {
        lines << QLineF(toScreen(walls.edges()[index].from), toScreen(walls.edges()[index].to));
    });
    // Hairlines are drawn many times faster, and a map has thousands.
    painter_.setPen(QPen(QColor(0, 0, 0, color.alpha() / 2), 0));
    painter_.translate(1, 1);
    painter_.drawLines(lines);
    painter_.translate(-1, -1);
    painter_.setPen(QPen(color, 0));
    painter_.drawLines(lines);
}

void OverlayPainter::drawIcon(const Object& object, QPointF at, double hour) {
    painter_.setBrush(ink);
    painter_.setPen(QPen(QColor(255, 255, 255, 70), 1));
    painter_.drawEllipse(at, iconRadius, iconRadius);
    const auto* light = std::get_if<Light>(&object);
    const QColor color =
        light != nullptr ? QColor(toQt(light->color.at(hour)).rgb()) : twistColor();
    // What takes light away is hollow.
    const bool gives = light != nullptr && light->intensity.at(hour) >= 0;
    painter_.setBrush(gives ? QBrush(color) : Qt::NoBrush);
    painter_.setPen(QPen(color, 1.2, Qt::SolidLine, Qt::RoundCap));
    painter_.drawEllipse(at, 3, 3);
    for (int ray = 0; ray < 8; ++ray) {
        const double swirl = light != nullptr ? 0 : 35;
        painter_.drawLine(at + toQt(direction(ray * 45)) * 5.4,
                          at + toQt(direction(ray * 45 + swirl)) * 7);
    }
}

void OverlayPainter::drawGizmo(const Gizmo& gizmo) {
    for (const Outline& outline : gizmo.outlines)
        drawOutline(outline);
    for (const auto& [point, text] : gizmo.captions) {
        const QRectF anchor(toScreen(point), QSizeF());
        for (const auto& [color, drop] : {std::pair(ink, 1), {QColor(255, 255, 255, 200), 0}}) {
            painter_.setPen(color);
            painter_.drawText(anchor.translated(drop, drop), Qt::AlignCenter | Qt::TextDontClip,
                              text);
        }
    }
}

void OverlayPainter::drawOutline(const Outline& outline) {
    const QPointF origin = toScreen({});
    const QPainterPath path =
        QTransform(view_.zoom, 0, 0, view_.zoom, origin.x(), origin.y()).map(outline.path);
    // Dashes are worked out along the whole path, however little of it is in view.
    constexpr double longestDashed = 20000;
    const QSizeF extent = path.controlPointRect().size();
    const bool isHuge = extent.width() + extent.height() > longestDashed;
    if (outline.fill.alpha() > 0)
        painter_.fillPath(path, outline.fill);
    painter_.strokePath(path, QPen(QColor(0, 0, 0, outline.color.alpha() * 2 / 5), 3));
    painter_.strokePath(path, QPen(outline.color, 1.3, isHuge ? Qt::SolidLine : outline.style));
}

void OverlayPainter::drawHandle(const DragHandle& handle, bool active) {
    const double half = active ? 6 : handle.shape == DragHandle::Shape::Speck ? 2.75 : 4.5;
    const QRectF box(-half, -half, 2 * half, 2 * half);
    painter_.save();
    painter_.translate(toScreen(handle.position));
    painter_.setPen(QPen(ink, 1.5));
    painter_.setBrush(active ? accentColor() : QColor(Qt::white));
    if (handle.shape == DragHandle::Shape::Diamond)
        painter_.rotate(45);
    if (handle.shape == DragHandle::Shape::Dot || handle.shape == DragHandle::Shape::Speck)
        painter_.drawEllipse(box.adjusted(-0.5, -0.5, 0.5, 0.5));
    else
        painter_.drawRect(box);
    painter_.restore();
}

void OverlayPainter::drawTag(Vec2 point, const QString& text) {
    QRectF box(toScreen(point) + QPointF(14, -32),
               painter_.fontMetrics().size(Qt::TextSingleLine, text) + QSize(14, 8));
    box.moveRight(std::min(box.right(), view_.width - 4.0));
    box.moveTop(std::max(box.top(), 4.0));
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(ink);
    painter_.drawRoundedRect(box, 4, 4);
    painter_.setPen(Qt::white);
    painter_.drawText(box, Qt::AlignCenter, text);
}

void OverlayPainter::drawNotice(const QString& heading, const QString& text) {
    const QRectF lower(24, view_.height / 2.0, view_.width - 48, view_.height / 2.0);
    painter_.save();
    painter_.setPen(QColor(255, 255, 255, 190));
    painter_.drawText(lower, Qt::AlignHCenter | Qt::TextWordWrap, text);
    painter_.setFont(scaledFont(painter_.font(), 1.6));
    painter_.setPen(Qt::white);
    painter_.drawText(lower.translated(0, -lower.height() - 10),
                      Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, heading);
    painter_.restore();
}

} // namespace duskline::editor
