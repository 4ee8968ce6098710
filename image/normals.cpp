#include "image/normals.h"

#include <algorithm>
#include <cmath>

namespace duskline {

namespace {

/// One value for each pixel. Beyond its edge, the edge repeats.
struct HeightField {
    int width = 0;
    int height = 0;
    std::vector<float> values = std::vector<float>(std::size_t(width) * std::size_t(height));

    float& at(int x, int y) {
        return values[std::size_t(std::clamp(y, 0, height - 1)) * std::size_t(width) +
                      std::size_t(std::clamp(x, 0, width - 1))];
    }

    /// A box blur along its rows, with x and y swapped, so that twice over blurs both ways.
    HeightField blurredAndTransposed(int radius) {
        HeightField result{height, width};
        for (int y = 0; y < height; ++y) {
            float sum = 0;
            for (int x = -radius; x <= radius; ++x)
                sum += at(x, y);
            for (int x = 0; x < width; ++x) {
                result.at(y, x) = sum / float(2 * radius + 1);
                sum += at(x + radius + 1, y) - at(x - radius, y);
            }
        }
        return result;
    }
};

} // namespace

Image normalsFromArt(const Image& art) {
    HeightField bulge{art.width, art.height};
    for (std::size_t i = 0; i < bulge.values.size(); ++i)
        bulge.values[i] = float(art.rgba[4 * i + 3]) / 255;
    const int radius = std::clamp(std::min(art.width, art.height) / 8, 1, 12);
    for (int pass = 0; pass < 4; ++pass)
        bulge = bulge.blurredAndTransposed(radius);

    Image normals(art.width, art.height);
    for (int y = 0; y < art.height; ++y) {
        for (int x = 0; x < art.width; ++x) {
            const auto heightAt = [&](int dx, int dy) {
                const std::uint8_t* pixel = art.pixel(std::clamp(x + dx, 0, art.width - 1),
                                                      std::clamp(y + dy, 0, art.height - 1));
                pixel = pixel[3] > 0 ? pixel : art.pixel(x, y);
                const float luma = float(3 * pixel[0] + 6 * pixel[1] + pixel[2]) /
                                   (10 * float(std::max<int>(pixel[3], 1)));
                return 3.5F * float(radius) * bulge.at(x + dx, y + dy) + 2.5F * luma;
            };
            const float right = (heightAt(-1, 0) - heightAt(1, 0)) / 2;
            const float up = (heightAt(0, 1) - heightAt(0, -1)) / 2;
            const float scale = 127 / std::sqrt(1 + right * right + up * up);
            std::uint8_t* to = normals.pixel(x, y);
            to[0] = std::uint8_t(std::lround(128 + right * scale));
            to[1] = std::uint8_t(std::lround(128 + up * scale));
            to[2] = std::uint8_t(std::lround(128 + scale));
            to[3] = 255;
        }
    }
    return normals;
}

} // namespace duskline
