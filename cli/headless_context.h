#pragma once

#include <duskline/renderer.h>

namespace duskline {

/// A GL context that shows nothing and needs no X server, current on this thread while it lives.
class HeadlessContext {
public:
    enum class Flavour { Desktop, Es };

    /// Takes the other flavour where the driver lacks this one.
    explicit HeadlessContext(Flavour preferred);
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    static GlLoader loader();

private:
    bool open(void* display, Flavour flavour);

    void* display_ = nullptr; ///< EGL's display or, for WGL, a window that is never shown.
    void* context_ = nullptr;
};

} // namespace duskline
