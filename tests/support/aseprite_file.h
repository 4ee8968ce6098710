#pragma once

#include "tests/support/scratch.h"

#include <QByteArray>

namespace duskline::test {

/// Writes an RGBA or indexed .aseprite file, after the format's specification.
class AsepriteFile {
public:
    struct Layer {
        int blend = 0;
        int opacity = 255;
        bool visible = true;
        bool isGroup = false;
        int depth = 0;
    };

    AsepriteFile(int width, int height, int bitsPerPixel = 32)
        : width_(width), height_(height), bits_(bitsPerPixel) {}

    // These add to the latest frame.
    AsepriteFile& frame(int milliseconds = 100);
    AsepriteFile& layer(const Layer& layer);
    /// In an indexed file, a pixel's red is its index.
    AsepriteFile& cel(int layer, const Image& pixels, int x = 0, int y = 0, int opacity = 255);
    AsepriteFile& linkedCel(int layer, int frame);
    AsepriteFile& palette(const std::vector<Rgba>& colors);
    /// A direction of 1 is reverse, and 2 is ping-pong.
    AsepriteFile& tag(const QByteArray& name, int from, int to, int direction = 0);
    AsepriteFile& pivot(int x, int y);

    [[nodiscard]] std::string bytes() const;

private:
    struct Frame {
        int milliseconds = 0;
        int chunks = 0;
        QByteArray data{};
    };

    AsepriteFile& chunk(int type, const QByteArray& data);

    int width_;
    int height_;
    int bits_;
    std::vector<Frame> frames_;
};

} // namespace duskline::test
