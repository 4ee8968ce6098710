#include "editor/viewport/viewport.h"

#include "editor/document/qt_values.h"
#include "editor/viewport/frame_view.h"
#include "editor/viewport/overlay_painter.h"

#include <QMimeData>
#include <QMouseEvent>

namespace duskline::editor {

namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList files;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            files << url.toLocalFile();
    return files;
}

bool isEmpty(const Scene& scene) {
    return std::all_of(scene.layers.begin(), scene.layers.end(),
                       [](const Layer& layer) { return layer.objects.empty(); });
}

} // namespace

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
    }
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
    const Rect scene = workspace_.document.scene().bounds();
    const Vec2 room = Vec2{width() - 2 * margin, height() - 2 * margin} / scene.size();
    fitted_ = true;
    setView(scene.centre(), std::min(room.x, room.y));
}

void Viewport::zoomBy(double factor, std::optional<QPointF> fixedPoint) {
    const Vec2 pixel = fixedPoint ? fromQt(*fixedPoint) : view_.pixels() / 2;
    const double zoom = std::clamp(view_.zoom * factor, 1.0 / 256, 64.0);
    lookAt(view_.toScene(pixel) + (view_.pixels() / 2 - pixel) / zoom, zoom);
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
        painter.fillRect(rect(), QColor(20, 21, 27));
        overlay.drawNotice(tr("The scene cannot be drawn"), failure);
        return;
    }
    overlay.drawSurround(workspace_.document.scene().bounds());
    if (isEmpty(workspace_.document.scene()))
        overlay.drawNotice(tr("Drop your level here"),
                           tr("A Tiled map, an LDtk project, or a PNG or JPEG picture. Then press "
                              "L and drag to place a light."));
    if (gizmosShown_) {
        overlay.drawMarkers(workspace_);
        tool_->paint(overlay);
    }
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
    if (event->button() != Qt::LeftButton || spaceHeld_)
        panGrip_ = pointerOf(*event).point;
    else if (!panGrip_)
        tool_->press(pointerOf(*event));
    updateCursor();
    overlay_->update();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Pointer pointer = pointerOf(*event);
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
    updateCursor();
    overlay_->update();
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || spaceHeld_ || !tool_->doubleClick(pointerOf(*event)))
        mousePressEvent(event);
    overlay_->update();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    constexpr double stepsPerDoubling = 4 * QWheelEvent::DefaultDeltasPerStep;
    zoomBy(std::exp2(event->angleDelta().y() / stepsPerDoubling), event->position());
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        spaceHeld_ = true;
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

void Viewport::dragEnterEvent(QDragEnterEvent* event) {
    if (localFilesIn(*event->mimeData()).isEmpty())
        return;
    // Accepting a proposed move would have the file manager delete the file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void Viewport::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    setFocus();
    emit filesDropped(localFilesIn(*event->mimeData()), view_.toScene(fromQt(event->position())));
}

} // namespace duskline::editor
