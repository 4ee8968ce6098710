#include "editor/viewport/viewport.h"

#include "editor/commands/presets.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/wheel.h"
#include "editor/viewport/frame_view.h"
#include "editor/viewport/overlay_painter.h"
#include "editor/viewport/picking.h"

#include <QMimeData>
#include <QMouseEvent>

namespace duskline::editor {

namespace {

bool isEmpty(const Scene& scene) {
    return std::all_of(scene.layers.begin(), scene.layers.end(),
                       [](const Layer& layer) { return layer.objects.empty(); });
}

} // namespace

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

Viewport::Viewport(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), graphicsFailure_(FrameView::probeGraphics()) {
    setObjectName("viewport");
    setAccessibleName(tr("Scene view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setMinimumSize(240, 160);
    setContextMenuPolicy(Qt::PreventContextMenu);

    // Gizmos have a plain widget of their own. That antialiases them, and keeps them out of the
    // frame.
    if (graphicsFailure_.isEmpty())
        frame_ = new FrameView(workspace, this);
    overlay_ = new QWidget(this);
    overlay_->installEventFilter(this);
    for (QWidget* layer : findChildren<QWidget*>())
        layer->setAttribute(Qt::WA_TransparentForMouseEvents);

    const auto repaint = qOverload<>(&QWidget::update);
    if (frame_ != nullptr) {
        connect(frame_, &FrameView::failureChanged, overlay_, repaint, Qt::QueuedConnection);
        connect(frame_, &FrameView::effectProblemsChanged, this, &Viewport::effectProblemsChanged);
        connect(frame_, &FrameView::frameTimed, this, &Viewport::frameTimed);
    }
    connect(&workspace.viewing, &Viewing::changed, overlay_, repaint);
    connect(&workspace.viewing, &Viewing::revealWanted, this, &Viewport::reveal);
    connect(&workspace.document, &Document::assetsChanged, overlay_, repaint);
    connect(&workspace.selection, &Selection::changed, overlay_, repaint);
    connect(&workspace.clock, &PreviewClock::moved, overlay_, repaint);
    connect(&workspace.document, &Document::replaced, this, &Viewport::fit);
    connect(&workspace.document, &Document::changed, this, [this] {
        if (fitted_)
            fit();
        overlay_->update();
    });
}

void Viewport::setView(Vec2 centre, double zoom) {
    view_ = {{}, std::clamp(zoom, 1.0 / 256, 64.0), width(), height()};
    view_.origin = centre - view_.pixels() / (2 * view_.zoom);
    // On whole device pixels, art at 100% is as sharp as in its file.
    view_.origin = rounded(view_.origin, view_.zoom * devicePixelRatioF());
    if (frame_ != nullptr)
        frame_->update();
    overlay_->update();
    emit viewChanged();
}

void Viewport::lookAt(Vec2 centre, double zoom) {
    fitted_ = false;
    setView(centre, zoom);
}

void Viewport::fit() {
    constexpr double margin = 16;
    Rect scene = workspace_.document.scene().bounds();
    if (const LevelEntry* level = workspace_.document.level();
        level != nullptr && !level->world.empty())
        scene =
            scene.grown(0.08 * std::min(scene.size().x, scene.size().y)); // Its neighbours show.
    const Vec2 room = Vec2{width() - 2 * margin, height() - 2 * margin} / scene.size();
    fitted_ = true;
    setView(scene.centre(), std::min(room.x, room.y));
}

void Viewport::reveal() {
    const Id id = workspace_.selection.current();
    std::optional<Rect> box = extentOf(workspace_, workspace_.selection.ids());
    if (const Placed* placed = workspace_.content().object(id)
                                   ? partOf<Placed>(*workspace_.content().object(id))
                                   : nullptr;
        placed && !box) {
        const Vec2 place = placed->position.at(workspace_.clock.hour()) + workspace_.shiftOf(id);
        box = {place, place};
    }
    if (box && !view_.bounds().grown(-30 / view_.zoom).contains(box->centre()))
        lookAt(box->centre(), view_.zoom);
}

void Viewport::zoomBy(double factor, std::optional<QPointF> fixedPoint) {
    const Vec2 pixel = fixedPoint ? fromQt(*fixedPoint) : view_.pixels() / 2;
    const double zoom = std::clamp(view_.zoom * factor, 1.0 / 256, 64.0);
    lookAt(view_.centreKeeping(pixel, zoom), zoom);
}

void Viewport::setTool(Tool* tool) {
    if (tool_ != nullptr)
        tool_->finish();
    tool_ = tool;
    updateCursor();
    overlay_->update();
}

void Viewport::setGizmosShown(bool shown) {
    gizmosShown_ = shown;
    overlay_->update();
}

DrawOptions Viewport::options() const {
    return frame_ != nullptr ? frame_->options() : DrawOptions();
}

void Viewport::setOptions(const DrawOptions& options) {
    workspace_.showsParallax = options.parallax;
    overlay_->update();
    if (frame_ != nullptr)
        frame_->setOptions(options);
}

QImage Viewport::grabFrame() {
    return frame_ != nullptr ? frame_->grabFramebuffer() : QImage();
}

void Viewport::paintOverlay() {
    QPainter painter(overlay_);
    OverlayPainter overlay(painter, view_);
    const QString& failure = frame_ != nullptr ? frame_->failure() : graphicsFailure_;
    if (!failure.isEmpty()) {
        painter.fillRect(rect(), outsideColor());
        overlay.drawNotice(tr("The scene cannot be drawn"), failure);
        return;
    }
    overlay.drawSurround(workspace_.document);
    if (isEmpty(workspace_.document.scene()))
        overlay.drawNotice(tr("Drop your level here"),
                           tr("A Tiled map, an LDtk project, or a PNG or JPEG picture. Then press "
                              "L and drag to place a light."));
    overlay.drawMissing(workspace_);
    views_.paint(painter, options().unlit ? QStringList(tr("Unlit")) : QStringList(),
                 tool_->showsThings());
    if (gizmosShown_) {
        overlay.drawMarkers(workspace_, tool_->worksWithMapShapes());
        tool_->paint(overlay);
    }
}

void Viewport::setPointer(std::optional<Vec2> point) {
    workspace_.pointer = point;
    if (frame_ != nullptr && workspace_.viewing->lantern)
        frame_->update();
}

void Viewport::askForMenu(const Pointer& pointer) {
    if (tool_->isBusy())
        return;
    const std::optional<Id> hit = objectAt(workspace_, pointer.point, pointer.pixel);
    if (!hit || !workspace_.selection.contains(*hit))
        workspace_.selection.set(hit ? std::vector{*hit} : std::vector<Id>());
    emit menuWanted(pointer.onScreen, pointer.point);
}

void Viewport::dropPreset(const std::string& name, Vec2 point) {
    const std::optional<Id> hit = lightAimedAt(workspace_, point);
    if (!hit) {
        placePreset(workspace_, name, point);
        return;
    }
    if (!workspace_.selection.contains(*hit))
        workspace_.selection.set({*hit});
    applyPreset(workspace_, name);
    emit workspace_.document.announced(
        tr("The light now follows %1. To add a light, drop the preset beside its icon.")
            .arg(toQt(name)));
}

void Viewport::updateCursor() {
    setCursor(panGrip_ ? Qt::ClosedHandCursor : spaceHeld_ ? Qt::OpenHandCursor : tool_->cursor());
}

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {view_.toScene(fromQt(event.position())), 1 / view_.zoom, event.modifiers(),
            event.globalPosition().toPoint()};
}

// In the middle of a drag, keys belong to the tool: an undo or a delete would pull its object away.
bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && tool_->isBusy()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture)
            zoomBy(1 + gesture->value(), gesture->position());
        else if (gesture->gestureType() == Qt::PanNativeGesture)
            panBy(gesture->delta());
        return true;
    }
    return QWidget::event(event);
}

bool Viewport::eventFilter(QObject* watched, QEvent* event) {
    if (watched == overlay_ && event->type() == QEvent::Paint)
        paintOverlay();
    return false;
}

void Viewport::resizeEvent(QResizeEvent* /*event*/) {
    for (QWidget* layer : findChildren<QWidget*>())
        layer->setGeometry(rect());
    if (fitted_)
        fit();
    else
        setView(view_.bounds().centre(), view_.zoom);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    rightClick_ = event->button() == Qt::RightButton ? std::optional(event->pos()) : std::nullopt;
    if (event->button() != Qt::LeftButton || spaceHeld_)
        panGrip_ = pointerOf(*event).point;
    else if (!panGrip_)
        tool_->press(pointerOf(*event));
    updateCursor();
    overlay_->update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Pointer pointer = pointerOf(*event);
    constexpr int wobble = 4;
    if (rightClick_ && (event->pos() - *rightClick_).manhattanLength() <= wobble)
        return;
    rightClick_.reset();
    setPointer(pointer.point);
    if (panGrip_)
        lookAt(view_.bounds().centre() + *panGrip_ - pointer.point, view_.zoom);
    else if (tool_->move(pointer))
        overlay_->update();
    updateCursor();
    emit pointerMoved(pointer.point);
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    panGrip_.reset();
    if (event->button() == Qt::LeftButton)
        tool_->release(pointerOf(*event));
    else if (std::exchange(rightClick_, std::nullopt))
        askForMenu(pointerOf(*event));
    updateCursor();
    overlay_->update();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    const Vec2 point = pointerOf(*event).point;
    if (const auto around = workspace_.document.assets().surroundings();
        around && !tool_->isBusy() && !workspace_.document.scene().bounds().contains(point) &&
        workspace_.selection.ids().empty())
        for (const Neighbour& neighbour : around->neighbours)
            if (neighbour.scene.bounds().contains(point))
                return emit levelWanted(toQt(neighbour.file));
    if (event->button() != Qt::LeftButton || spaceHeld_ || !tool_->doubleClick(pointerOf(*event)))
        mousePressEvent(event);
    overlay_->update();
}

void Viewport::panBy(QPointF pixels) {
    // The view stands on whole pixels, so a slow glide must add up its fractions.
    const QPoint whole = (panLeft_ += pixels).toPoint();
    panLeft_ -= whole;
    lookAt(view_.bounds().centre() - fromQt(whole) / view_.zoom, view_.zoom);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (const std::optional<QPointF> pixels = panOf(*event))
        panBy(*pixels);
    else
        zoomBy(zoomFactorOf(*event), event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        spaceHeld_ = true;
    else if (event->key() == Qt::Key_Menu)
        emit menuWanted(mapToGlobal(rect().center()), view_.bounds().centre());
    else if (!tool_->keyPress(*event))
        event->ignore();
    updateCursor();
    overlay_->update();
}

void Viewport::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat())
        spaceHeld_ = false;
    updateCursor();
}

void Viewport::focusOutEvent(QFocusEvent* /*event*/) {
    spaceHeld_ = false;
    updateCursor();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    setPointer({});
    overlay_->update();
}

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    if (localFilesIn(*event->mimeData()).isEmpty() && !event->mimeData()->hasFormat(presetMimeType))
        return;
    // Accepting a proposed move would have the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void Viewport::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    const Vec2 point = view_.toScene(fromQt(event->position()));
    if (event->mimeData()->hasFormat(presetMimeType))
        dropPreset(event->mimeData()->data(presetMimeType).toStdString(), point);
    else
        emit filesDropped(localFilesIn(*event->mimeData()), point);
}

} // namespace duskline::editor
