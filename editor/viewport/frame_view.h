#pragma once

#include "editor/document/workspace.h"
#include "runtime/scene_renderer.h"

#include <QOpenGLWidget>

namespace duskline::editor {

/// Shows the frame that the runtime draws, and nothing else.
class FrameView : public QOpenGLWidget {
    Q_OBJECT

public:
    FrameView(const Workspace& workspace, QWidget* parent);
    ~FrameView() override;

    [[nodiscard]] const DrawOptions& options() const { return options_; }
    void setOptions(const DrawOptions& options);

    /// Why the last frame could not be drawn, or nothing.
    [[nodiscard]] const QString& failure() const { return failure_; }

    /// Why this display cannot show a scene at all, or nothing.
    static QString probeGraphics();

signals:
    void failureChanged();
    void frameTimed(double milliseconds, const std::vector<duskline::PassTime>& passes);
    void effectProblemsChanged(const std::vector<duskline::Problem>& problems);

protected:
    void initializeGL() override;
    void paintGL() override;

private:
    void releaseRenderer();
    void drawFrame(QSize pixels);
    void checkEffects();

    const Workspace& workspace_;
    DrawOptions options_;
    std::unique_ptr<SceneRenderer> renderer_;
    QString failure_;
    std::vector<std::string> effectErrors_;
    bool areEffectsChecked_ = false;
};

} // namespace duskline::editor
