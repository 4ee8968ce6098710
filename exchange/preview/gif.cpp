#include "exchange/preview/film_codecs.h"

#include <duskline/error.h>

#include <gif_lib.h>

#include "exchange/messages.h"
#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <unordered_map>

namespace duskline {

namespace {

struct Paletted {
    std::array<GifColorType, 256> palette{};
    std::vector<GifByteType> pixels;
};

// Median cut, at all 8 bits. giflib's own works at 5, which turns a night into a few flat bands.
Paletted quantised(const Image& image) {
    struct Shade {
        std::array<std::uint8_t, 3> rgb{};
        std::size_t count = 0;
    };
    const auto keyOf = [](const std::uint8_t* rgb) {
        return rgb[0] * 65536 + rgb[1] * 256 + rgb[2];
    };
    std::unordered_map<int, std::size_t> indices;
    std::vector<Shade> shades;
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const auto [entry, isNew] = indices.try_emplace(keyOf(&image.rgba[i]), shades.size());
        if (isNew)
            shades.push_back({{image.rgba[i], image.rgba[i + 1], image.rgba[i + 2]}});
        ++shades[entry->second].count;
    }

    struct Box {
        std::span<Shade> shades;
        std::array<double, 3> mean{};
        std::size_t widest = 0;
        double spread = 0;
    };
    const auto boxOf = [](std::span<Shade> members) {
        Box box{members};
        for (std::size_t c = 0; c < 3; ++c) {
            double count = 0;
            double sum = 0;
            double squares = 0;
            for (const Shade& shade : members) {
                count += double(shade.count);
                sum += double(shade.count) * shade.rgb[c];
                squares += double(shade.count) * shade.rgb[c] * shade.rgb[c];
            }
            box.mean[c] = sum / count;
            if (const double spread = squares - sum * box.mean[c]; spread > box.spread)
                std::tie(box.widest, box.spread) = std::pair(c, spread);
        }
        return box;
    };
    Paletted result;
    std::vector<Box> boxes{boxOf(shades)};
    while (boxes.size() < result.palette.size()) {
        Box& box = *std::ranges::max_element(boxes, {}, &Box::spread);
        if (box.spread < 0.25)
            break;
        const std::span<Shade> all = box.shades;
        const auto middle = std::partition(all.begin(), all.end(), [&](const Shade& shade) {
            return shade.rgb[box.widest] <= box.mean[box.widest];
        });
        box = boxOf({all.begin(), middle});
        boxes.push_back(boxOf({middle, all.end()}));
    }

    for (std::size_t i = 0; i < boxes.size(); ++i) {
        const auto level = [&](std::size_t c) {
            return GifByteType(std::lround(boxes[i].mean[c]));
        };
        result.palette[i] = {level(0), level(1), level(2)};
        for (const Shade& shade : boxes[i].shades)
            indices[keyOf(shade.rgb.data())] = i;
    }
    for (std::size_t i = 0; i < image.rgba.size(); i += 4)
        result.pixels.push_back(GifByteType(indices[keyOf(&image.rgba[i])]));
    return result;
}

void require(int status) {
    if (status != GIF_OK)
        throw Failure(msg::filmNotEncoded());
}

int append(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
}

void putFrame(GifFileType* gif, const Image& image, int centiseconds) {
    Paletted frame = quantised(image);
    const GraphicsControlBlock timing{DISPOSE_DO_NOT, false, centiseconds, NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&timing, extension.data());
    require(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data()));
    const ColorMapObject colors{int(frame.palette.size()), 8, false, frame.palette.data()};
    require(EGifPutImageDesc(gif, 0, 0, image.width, image.height, false, &colors));
    require(EGifPutLine(gif, frame.pixels.data(), int(frame.pixels.size())));
}

} // namespace

std::string encodeGif(const Film& film) {
    std::string bytes;
    const auto close = [](GifFileType* open) { EGifCloseFile(open, nullptr); };
    std::unique_ptr<GifFileType, decltype(close)> gif(EGifOpen(&bytes, append, nullptr), close);
    require(gif ? GIF_OK : GIF_ERROR);
    EGifSetGifVersion(gif.get(), true);
    require(EGifPutScreenDesc(gif.get(), film.width, film.height, 8, 0, nullptr));
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    require(EGifPutExtensionLeader(gif.get(), APPLICATION_EXT_FUNC_CODE));
    require(EGifPutExtensionBlock(gif.get(), 11, "NETSCAPE2.0"));
    require(EGifPutExtensionBlock(gif.get(), forEver.size(), forEver.data()));
    require(EGifPutExtensionTrailer(gif.get()));
    for (int frame = 0; frame < film.frameCount; ++frame)
        putFrame(gif.get(), film.nextFrame(), 100 / film.framesPerSecond);
    gif.reset();
    return bytes;
}

} // namespace duskline
