#pragma once

#include <duskline/renderer.h>

#include <QOpenGLContext>

namespace duskline::editor {

inline QSurfaceFormat neededFormat() {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    const bool isEs = QOpenGLContext::openGLModuleType() == QOpenGLContext::LibGLES ||
                      format.renderableType() == QSurfaceFormat::OpenGLES;
    format.setVersion(3, isEs ? 0 : 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(0);
    return format;
}

inline GlLoader loaderOf(QOpenGLContext* context) {
    return [context](const char* name) {
        return reinterpret_cast<void*>(context->getProcAddress(name));
    };
}

} // namespace duskline::editor
