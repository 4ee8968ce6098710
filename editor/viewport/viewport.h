#pragma once

#include "base/view.h"
#include "editor/document/workspace.h"
#include "editor/viewport/tool.h"
#include "editor/viewport/views_painter.h"

#include <duskline/renderer.h>

#include <QWidget>

class QMimeData;

namespace duskline::editor {

class FrameView;

/// What is dragged from the palette: a preset's name.
constexpr auto presetMimeType = "application/x-duskline-preset";

QStringList localFilesIn(const QMimeData& data);

/// The scene as the game will show it, with the camera, the overlay and the active tool's input.
class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(Workspace& workspace, QWidget* parent = nullptr);

    /// In the widget's logical pixels.
    [[nodiscard]] const View& view() const { return workspace_.view; }
    void lookAt(Vec2 centre, double zoom);
    /// Shows the whole scene, and keeps doing so until the user pans or zooms.
    void fit();
    /// Moves the view, if need be, so that the selection is in it.
    void reveal();
    void zoomBy(double factor, std::optional<QPointF> fixedPoint = {});

    void setTool(Tool* tool);
    void setGizmosShown(bool shown);
    [[nodiscard]] DrawOptions options() const;
    void setOptions(const DrawOptions& options);
    /// The frame alone, in device pixels.
    [[nodiscard]] QImage grabFrame();

signals:
    void viewChanged();
    /// The effects that do not compile, each time that changes.
    void effectProblemsChanged(const std::vector<duskline::Problem>& problems);
    void pointerMoved(duskline::Vec2 point);
    void frameTimed(double milliseconds, const std::vector<duskline::PassTime>& passes);
    /// What was under the pointer has been selected.
    void menuWanted(QPoint onScreen, duskline::Vec2 point);
    /// A neighbour has been double-clicked.
    void levelWanted(const QString& scene);
    void filesDropped(const QStringList& files, duskline::Vec2 point);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void setView(Vec2 centre, double zoom);
    void panBy(QPointF pixels);
    void paintOverlay();
    void updateCursor();
    void setPointer(std::optional<Vec2> point);
    void askForMenu(const Pointer& pointer);
    void dropPreset(const std::string& name, Vec2 point);
    [[nodiscard]] Pointer pointerOf(const QMouseEvent& event) const;

    Workspace& workspace_;
    FrameView* frame_ = nullptr; ///< Null on a display with no usable OpenGL.
    QWidget* overlay_ = nullptr;
    QString graphicsFailure_;
    Tool* tool_ = nullptr;
    View& view_ = workspace_.view;
    ViewsPainter views_{workspace_};
    std::optional<QPoint> rightClick_; ///< Where the right button went down, until it has moved.
    QPointF panLeft_;
    bool fitted_ = true;
    bool gizmosShown_ = true;
    bool spaceHeld_ = false;
    std::optional<Vec2> panGrip_; ///< The scene point that stays under the pointer.
};

} // namespace duskline::editor
