#include "editor/tools/shape_tools.h"

#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/document/snapping.h"
#include "editor/style/icons.h"
#include "editor/viewport/overlay_painter.h"

#include <QKeyEvent>

namespace duskline::editor {

namespace {

Occluder draggedOut(Vec2 start, Vec2 end, const Pointer& now) {
    Occluder shape;
    if (now.modifiers.testFlag(Qt::ShiftModifier)) {
        shape.shape = OccluderShape::Circle;
        shape.position = start;
        shape.radius = std::max(rounded(length(end - start)), 1.0);
    } else {
        shape.shape = OccluderShape::Box;
        shape.position = (start + end) / 2;
        shape.size = Vec2{std::abs(end.x - start.x), std::abs(end.y - start.y)};
    }
    return shape;
}

} // namespace

std::optional<Tool::Drag> ShapeTool::begin(const Pointer& pointer) {
    if (!points_.empty()) {
        addPoint(pointer);
        return std::nullopt;
    }
    // Nothing is selected while points are placed, so that no handle takes a click.
    return Drag{workspace().document.newGesture(),
                [this, start = snapped(workspace(), pointer.point)](const Pointer& now) {
                    dragged_ = draggedOut(start, snapped(workspace(), now.point), now);
                },
                [this, pointer] {
                    workspace().selection.set({});
                    addPoint(pointer);
                },
                [this] { add(dragged_.value()); }};
}

void ShapeTool::addPoint(const Pointer& pointer) {
    cursor_ = snapped(workspace(), pointer.point);
    if (points_.size() >= 3 && length(pointer.point - points_.front()) < 9 * pointer.pixel)
        complete(true);
    else if (points_.empty() || cursor_ != points_.back())
        points_.push_back(cursor_);
}

void ShapeTool::complete(bool closed) {
    const Ring points = std::exchange(points_, {});
    closed = closed || !allowsOpenEnds();
    if (points.size() < (closed ? 3U : 2U))
        return;
    const Vec2 centre = rounded(boundsOf(points).centre());
    Occluder shape;
    shape.shape = closed ? OccluderShape::Polygon : OccluderShape::Wall;
    shape.position = centre;
    shape.points = transformed({points}, {centre * -1});
    add(shape);
}

std::optional<Occluder> ShapeTool::sketch() const {
    if (points_.empty())
        return Tool::isBusy() ? dragged_ : std::nullopt;
    Occluder line;
    line.shape = OccluderShape::Wall;
    line.points = {points_};
    line.points.front().push_back(cursor_);
    return line;
}

void ShapeTool::addNamed(Object object) {
    const QString label = tableText(recordOf(object).table->label);
    entityOf(object).name = label.toStdString();
    addObject(workspace(), object, tr("Add %1").arg(label.toLower()));
}

bool ShapeTool::move(const Pointer& pointer) {
    cursor_ = snapped(workspace(), pointer.point);
    return Tool::move(pointer) || !points_.empty();
}

bool ShapeTool::doubleClick(const Pointer& pointer) {
    if (points_.empty())
        return Tool::doubleClick(pointer);
    complete(false);
    return true;
}

bool ShapeTool::keyPress(const QKeyEvent& event) {
    if (points_.empty())
        return Tool::keyPress(event);
    if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter)
        complete(false);
    else if (event.key() == Qt::Key_Escape)
        points_.clear();
    else if (event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo))
        points_.pop_back();
    return true;
}

void ShapeTool::finish() {
    Tool::finish();
    complete(false);
}

void ShapeTool::abandon() {
    Tool::abandon();
    points_.clear();
}

void ShapeTool::paint(OverlayPainter& overlay) {
    Tool::paint(overlay);
    if (!Tool::isBusy())
        dragged_.reset();
    if (dragged_)
        overlay.drawOutline({pathOf(outlineOf(*dragged_, 0), true), accentColor()});
    if (points_.empty())
        return;
    overlay.drawOutline({pathOf({points_}, false), accentColor()});
    overlay.drawOutline({pathOf({{points_.back(), cursor_}}, false), accentColor(), Qt::DashLine});
    const bool closes =
        points_.size() >= 3 && length(cursor_ - points_.front()) < 9 * overlay.pixel();
    for (const Vec2& point : points_)
        overlay.drawHandle({{}, {}, point, DragHandle::Shape::Square, {}},
                           closes && &point == &points_.front());
}

QString OccluderTool::hint() const {
    return tr("Drag a box, or Shift-drag a circle. Or click points: the first one again closes a "
              "polygon, and Enter ends an open wall.");
}

void OccluderTool::add(const Occluder& drawn) {
    addNamed(drawn);
}

QString ZoneTool::hint() const {
    return tr("Drag a box, or click points and press Enter, round a place with light of its own, "
              "such as a cave.");
}

void ZoneTool::add(const Occluder& drawn) {
    Zone zone;
    zone.position = drawn.position;
    zone.points = transformed(outlineOf(drawn, 0), {drawn.position.at(0) * -1});
    for (Vec2& point : zone.points.front())
        point = rounded(point, 2);
    addNamed(zone);
}

} // namespace duskline::editor
