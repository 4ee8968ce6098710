#pragma once

#include "image/image.h"

#include <QTemporaryDir>

#include <array>
#include <functional>
#include <random>
#include <string>

namespace duskline::test {

using Rgba = std::array<int, 4>;

Image paint(int width, int height, const std::function<Rgba(int x, int y)>& colorAt);
Image filled(int width, int height, Rgba color);
Rgba pixelAt(const Image& image, int x, int y);

/// A folder for one test's files, with a space and Chinese in its path as users' folders have.
class Scratch {
public:
    [[nodiscard]] std::filesystem::path path(const std::string& name) const;
    [[nodiscard]] QString qtPath(const std::string& name) const;
    std::filesystem::path write(const std::string& name, std::string_view bytes);
    std::filesystem::path write(const std::string& name, const Image& image);
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    QTemporaryDir folder_;
};

/// The text of a scene with one layer. `settings` are top-level members; `objects` is a JSON list's
/// inside.
std::string sceneText(const QString& settings, const QString& objects = {});

/// The message of the Error that `work` throws, or nothing.
QString errorOf(const std::function<void()>& work);

/// The same numbers on every platform, which the standard distributions do not promise.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double between(double min, double max) {
        return min + (max - min) * (double(engine_()) / 0x1p32);
    }
    std::size_t below(std::size_t count) { return engine_() % count; }

private:
    std::mt19937 engine_;
};

} // namespace duskline::test

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& searched = (text);                                                          \
        QVERIFY2(searched.contains(part), qPrintable("in: " + searched));                          \
    } while (false)

#define VERIFY_NEAR(value, expected, tolerance)                                                    \
    QCOMPARE_LE(std::abs(double(value) - double(expected)), double(tolerance))
