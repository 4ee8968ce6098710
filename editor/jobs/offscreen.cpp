#include "editor/jobs/offscreen.h"

#include "editor/app/gl_setup.h"
#include "frame/checks/asset_problems.h"

#include <duskline/error.h>

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QOpenGLFramebufferObject>
#include <QOpenGLFunctions>

namespace duskline::editor {

Offscreen::Offscreen()
    : surface_(new QOffscreenSurface, [](QObject* surface) { surface->deleteLater(); }) {
    surface_->setFormat(neededFormat());
    surface_->create();
}

void Offscreen::makeCurrent(QOpenGLContext& context) const {
    context.setFormat(neededFormat());
    if (!context.create() || !context.makeCurrent(surface_.get()))
        throw Error(QCoreApplication::translate("Viewport", "This display offers no OpenGL 3.3.")
                        .toStdString());
}

void Offscreen::validateEffectShaders(const Scene& scene, const Assets& assets) const {
    if (!hasOwnEffects(scene))
        return;
    QOpenGLContext context;
    makeCurrent(context);
    for (const Problem& problem : SceneRenderer(loaderOf(&context)).effectProblems(scene, assets))
        throw Failure(problem.message);
}

void Offscreen::drawWith(const Scene& scene, const Assets& assets,
                         const std::function<void(const DrawFrame&)>& work) const {
    drawAny([&](const Draw& draw) {
        work([&](const FrameRequest& request) { return draw(scene, assets, request); });
    });
}

void Offscreen::drawAny(const std::function<void(const Draw&)>& work) const {
    QOpenGLContext context;
    makeCurrent(context);
    SceneRenderer renderer(loaderOf(&context));
    work([&](const Scene& scene, const Assets& assets, const FrameRequest& request) {
        QOpenGLFramebufferObject target(request.view.width, request.view.height);
        target.bind();
        context.functions()->glClearColor(0, 0, 0, 0);
        context.functions()->glClear(GL_COLOR_BUFFER_BIT);
        renderer.draw(scene, assets, request, {target.width(), target.height(), target.handle()});
        const QImage drawn = target.toImage().convertToFormat(QImage::Format_RGBA8888);
        Image image(drawn.width(), drawn.height());
        std::copy_n(drawn.constBits(), image.rgba.size(), image.rgba.begin());
        return image;
    });
}

QImage toQt(const Image& image) {
    return QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888).copy();
}

} // namespace duskline::editor
