#include "editor/viewport/frame_view.h"

#include <duskline/error.h>

#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace duskline::editor {

namespace {

QSurfaceFormat neededFormat() {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    const bool isEs = QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGLES ||
                      format.renderableType() == QSurfaceFormat::OpenGLES;
    format.setVersion(3, isEs ? 0 : 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(0);
    return format;
}

GlLoader loaderOf(QOpenGLContext* context) {
    return [context](const char* name) {
        return reinterpret_cast<void*>(context->getProcAddress(name));
    };
}

} // namespace

FrameView::FrameView(const Workspace& workspace, QWidget* parent)
    : QOpenGLWidget(parent), workspace_(workspace) {
    setFormat(neededFormat());
    connect(&workspace.document, &Document::changed, this, qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::assetsChanged, this, qOverload<>(&QWidget::update));
    connect(&workspace.clock, &PreviewClock::moved, this, qOverload<>(&QWidget::update));
}

FrameView::~FrameView() {
    releaseRenderer();
    if (context() != nullptr)
        context()->disconnect(this);
}

QString FrameView::probeGraphics() {
    QOpenGLContext context;
    context.setFormat(neededFormat());
    QOffscreenSurface surface;
    surface.setFormat(neededFormat());
    surface.create();
    // Qt's offscreen platform can make a context, and then crashes on showing a GL widget.
    if (QGuiApplication::platformName() == "offscreen" || !context.create() ||
        !context.makeCurrent(&surface))
        return tr("Duskline needs OpenGL 3.3 or OpenGL ES 3.0, which this display does not offer. "
                  "Update the graphics driver, or install Mesa to draw in software.");
    try {
        const SceneRenderer renderer(loaderOf(&context));
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

void FrameView::setOptions(const DrawOptions& options) {
    options_ = options;
    update();
}

// Moving the widget to another window destroys its context and makes a new one.
void FrameView::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &FrameView::releaseRenderer);
}

void FrameView::releaseRenderer() {
    if (!renderer_)
        return;
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void FrameView::paintGL() {
    QOpenGLFunctions& gl = *context()->functions();
    // At a fractional scale, the viewport that Qt has set can be a pixel short of its framebuffer.
    const QSize pixels = size() * devicePixelRatioF();
    // Opaque, and grey enough for lights to show where there is no art.
    gl.glClearColor(0.42F, 0.43F, 0.46F, 1);
    gl.glClear(GL_COLOR_BUFFER_BIT);

    QString failure;
    try {
        if (!renderer_)
            renderer_ = std::make_unique<SceneRenderer>(loaderOf(context()));
        const View view{workspace_.view.origin, workspace_.view.zoom * devicePixelRatioF(),
                        pixels.width(), pixels.height()};
        renderer_->draw(workspace_.document.scene(), workspace_.document.assets(),
                        {view, workspace_.clock.hour(), workspace_.clock.time(), options_},
                        {view.width, view.height, defaultFramebufferObject()});
        const std::vector<Problem> problems =
            renderer_->effectProblems(workspace_.document.scene(), workspace_.document.assets());
        if (std::vector<std::string> errors = messagesOf(problems); errors != effectErrors_) {
            effectErrors_ = std::move(errors);
            emit effectProblemsChanged(problems);
        }
    } catch (const std::exception& error) {
        failure = QString::fromUtf8(error.what());
    }
    if (std::exchange(failure_, failure) != failure)
        emit failureChanged();
}

} // namespace duskline::editor
