#include "editor/viewport/frame_view.h"

#include "editor/app/gl_setup.h"
#include "editor/commands/create.h"

#include <duskline/error.h>

#include "editor/document/message_text.h"
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>

namespace duskline::editor {

FrameView::FrameView(const Workspace& workspace, QWidget* parent)
    : QOpenGLWidget(parent), workspace_(workspace) {
    setFormat(neededFormat());
    for (const auto signal : {&Document::changed, &Document::assetsChanged})
        connect(&workspace.document, signal, this, [this] {
            areEffectsChecked_ = false;
            update();
        });
    connect(&workspace.document, &Document::statesShown, this, qOverload<>(&QWidget::update));
    connect(&workspace.viewing, &Viewing::changed, this, qOverload<>(&QWidget::update));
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
    } catch (const Error&) {
        return messageText(caughtMessage());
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

void FrameView::drawFrame(QSize pixels) {
    FrameRequest request = workspace_.frameRequest();
    request.view = {request.view.origin, request.view.zoom * devicePixelRatioF(), pixels.width(),
                    pixels.height()};
    request.options = options_;
    request.options.neighbours = true;
    Inspection withLantern;
    if (workspace_.viewing->lantern && workspace_.pointer) {
        withLantern = workspace_.viewing.inspection();
        Light& lantern = withLantern.lantern.emplace(startingLight(170 / workspace_.view.zoom));
        lantern.position = workspace_.pointer.value();
        lantern.channels.bits = ~0U;
        request.inspection = &withLantern;
    }
    std::vector<PassTime> passes;
    QElapsedTimer timer;
    timer.start();
    renderer_->draw(workspace_.document.shown(), workspace_.document.assets(), request,
                    {pixels.width(), pixels.height(), defaultFramebufferObject()},
                    workspace_.viewing->frameTime ? &passes : nullptr);
    if (workspace_.viewing->frameTime) {
        context()->functions()->glFinish();
        emit frameTimed(double(timer.nsecsElapsed()) / 1e6, passes);
    }
}

void FrameView::checkEffects() {
    const std::vector<Problem> problems =
        renderer_->effectProblems(workspace_.document.shown(), workspace_.document.assets());
    if (std::vector<std::string> errors = messagesOf(problems); errors != effectErrors_) {
        effectErrors_ = std::move(errors);
        emit effectProblemsChanged(problems);
    }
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
        drawFrame(pixels);
        if (!std::exchange(areEffectsChecked_, true))
            checkEffects();
    } catch (const std::exception&) {
        failure = messageText(caughtMessage());
    }
    if (std::exchange(failure_, failure) != failure)
        emit failureChanged();
}

} // namespace duskline::editor
