#pragma once

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>

namespace duskline::test {

/// How many of the screen's pixels pass a test, of one in every 10 by 10.
template <class Test>
int countOnScreen(Test test) {
    const QImage screen = QGuiApplication::primaryScreen()->grabWindow(0).toImage();
    int count = 0;
    for (int y = 0; y < screen.height(); y += 10)
        for (int x = 0; x < screen.width(); x += 10)
            count += test(screen.pixelColor(x, y)) ? 1 : 0;
    return count;
}

/// Whether a good part of the screen is warm, as the village is at night and no empty window is.
inline bool screenShowsLamplight() {
    return countOnScreen([](const QColor& c) {
               return c.red() > c.green() + 10 && c.green() > c.blue() + 10;
           }) > 180;
}

} // namespace duskline::test
