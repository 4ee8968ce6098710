#include "editor/style/thumbnail.h"

#include <QPainter>

namespace duskline::editor {

QPixmap thumbnailOf(const Picture& picture, int side) {
    const Image& pixels = picture.pixels;
    const QImage whole(pixels.rgba.data(), pixels.width, pixels.height,
                       QImage::Format_RGBA8888_Premultiplied);
    // A frame of a sheet may be mostly margin. A tile keeps its own, which shows where it lies.
    QRect painted;
    for (int y = 0; y < pixels.height && pixels.width > side && !picture.opaque; ++y) {
        const std::uint8_t* row = pixels.pixel(0, y);
        int first = 0;
        int last = pixels.width - 1;
        while (first <= last && row[first * 4 + 3] == 0)
            ++first;
        while (last > first && row[last * 4 + 3] == 0)
            --last;
        if (first <= last)
            painted |= QRect(QPoint(first, y), QPoint(last, y));
    }
    const QImage part = painted.isEmpty() ? whole : whole.copy(painted);
    const bool isSmall = std::max(part.width(), part.height()) <= side;
    const QImage fitted = part.scaled(side, side, Qt::KeepAspectRatio,
                                      isSmall ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPixmap square(side, side);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - fitted.width()) / 2, (side - fitted.height()) / 2, fitted);
    return square;
}

} // namespace duskline::editor
