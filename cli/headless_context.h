#pragma once

#include <duskline/renderer.h>

namespace duskline {

/// A GL context with no window and no display, current on this thread while it lives.
class HeadlessContext {
public:
    enum class Flavour { Desktop, Es };

    explicit HeadlessContext(Flavour flavour);
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

    static GlLoader loader();

private:
    bool open(void* display, Flavour flavour);

    void* display_ = nullptr;
    void* context_ = nullptr;
};

} // namespace duskline
