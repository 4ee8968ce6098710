#pragma once

#include <duskline/renderer.h>

#include <QOpenGLContext>

namespace duskline::editor {

/// OpenGL 3.3 or, where the driver lacks that, OpenGL ES 3.0.
inline QSurfaceFormat neededFormat() {
    // A fact of the display, which takes a context to learn.
    static const QSurfaceFormat needed = [] {
        QSurfaceFormat format = QSurfaceFormat::defaultFormat();
        format.setSamples(0);
        if (QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGL &&
            format.renderableType() != QSurfaceFormat::OpenGLES) {
            format.setVersion(3, 3);
            format.setProfile(QSurfaceFormat::CoreProfile);
            QOpenGLContext trial;
            trial.setFormat(format);
            if (trial.create() && trial.format().version() >= std::pair(3, 3))
                return format;
        }
        format.setRenderableType(QSurfaceFormat::OpenGLES);
        format.setProfile(QSurfaceFormat::NoProfile);
        format.setVersion(3, 0);
        return format;
    }();
    return needed;
}

inline GlLoader loaderOf(QOpenGLContext* context) {
    return [context](const char* name) {
        return reinterpret_cast<void*>(context->getProcAddress(name));
    };
}

} // namespace duskline::editor
