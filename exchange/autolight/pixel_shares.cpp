#include "exchange/autolight/pixel_shares.h"

#include "frame/color_maths.h"

#include <set>

namespace duskline {

PixelShares::PixelShares(const Picture* picture) {
    if (picture == nullptr)
        return;
    const Image& image = picture->pixels;
    const int step = 1 + std::max(image.width, image.height) / 48;
    const double each = double(step) * step / (double(image.width) * image.height);
    std::set<int> colors;
    for (int y = step / 2; y < image.height; y += step) {
        for (int x = step / 2; x < image.width; x += step) {
            const std::uint8_t* pixel = image.pixel(x, y);
            faint += pixel[3] > 0 && pixel[3] < 250 ? each : 0;
            if (pixel[3] < 250)
                continue;
            const double own =
                lumaOf({float(pixel[0]) / 255, float(pixel[1]) / 255, float(pixel[2]) / 255});
            solid += each;
            luma += own * each;
            green += pixel[1] > pixel[0] + 4 && pixel[1] > 1.3 * pixel[2] ? each : 0;
            skyBlue +=
                pixel[2] > 100 && pixel[2] >= pixel[1] - 8 && pixel[1] > pixel[0] + 16 ? each : 0;
            colors.insert((pixel[0] / 8 * 32 + pixel[1] / 8) * 32 + pixel[2] / 8);
        }
    }
    colorCount = colors.size();
}

} // namespace duskline
