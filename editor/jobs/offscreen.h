#pragma once

#include "exchange/preview/day_sheet.h"

#include <QImage>

class QOffscreenSurface;
class QOpenGLContext;

namespace duskline::editor {

/// Draws frames on another thread. It must be made on the UI thread, and can be copied to any.
class Offscreen {
public:
    Offscreen();

    using Draw = std::function<Image(const Scene&, const Assets&, const FrameRequest&)>;

    /// In one context, for any scenes. Throws an Error.
    void drawAny(const std::function<void(const Draw&)>& work) const;
    /// The same for one scene.
    void drawWith(const Scene& scene, const Assets& assets,
                  const std::function<void(const DrawFrame&)>& work) const;
    /// Throws an Error for the first that does not compile.
    void validateEffectShaders(const Scene& scene, const Assets& assets) const;

private:
    void makeCurrent(QOpenGLContext& context) const;

    std::shared_ptr<QOffscreenSurface> surface_;
};

QImage toQt(const Image& image);

} // namespace duskline::editor
