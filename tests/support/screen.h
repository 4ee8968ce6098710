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

/// Whether a good part of the screen shows grass, as the village does and no empty window does.
inline bool screenShowsGrass() {
    return countOnScreen(
               [](const QColor& c) { return c.green() > std::max(c.red(), c.blue()) + 10; }) > 30;
}

} // namespace duskline::test
