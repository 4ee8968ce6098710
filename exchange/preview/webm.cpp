#include "exchange/messages.h"
#include "exchange/preview/film_codecs.h"

#include <duskline/error.h>

#include <vpx/vp8cx.h>
#include <vpx/vpx_encoder.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>

namespace duskline {

namespace {

// Debian's libwebm has no muxer, so these write the few elements of Matroska that a film needs.
std::string bigEndian(std::uint64_t number, std::size_t size) {
    std::string bytes(size, '\0');
    for (std::size_t i = 0; i < size; ++i)
        bytes[size - 1 - i] = char(number >> (8 * i));
    return bytes;
}

std::string ebml(std::uint32_t id, const std::string& content) {
    return bigEndian(id, std::size_t(std::bit_width(id) + 7) / 8) +
           bigEndian(content.size() | std::uint64_t{1} << 56U, 8) + content;
}

std::string ebml(std::uint32_t id, int number) {
    return ebml(id, bigEndian(std::uint64_t(number), 4));
}

/// A cluster of its own, so that its time needs no offset.
std::string clusterOf(const vpx_codec_cx_pkt_t& packet, int framesPerSecond) {
    const auto& frame = packet.data.frame;
    std::string block{'\x81', 0, 0, (frame.flags & VPX_FRAME_IS_KEY) != 0 ? '\x80' : '\0'};
    block.append(static_cast<const char*>(frame.buf), frame.sz);
    return ebml(0x1F43B675,
                ebml(0xE7, int(frame.pts * 1000 / framesPerSecond)) + ebml(0xA3, block));
}

std::string webmOf(const Film& film, const std::string& clusters) {
    const double milliseconds = 1000.0 * film.frameCount / film.framesPerSecond;
    const std::string info = ebml(0x2AD7B1, 1'000'000) + ebml(0x4D80, "Duskline") +
                             ebml(0x5741, "Duskline") +
                             ebml(0x4489, bigEndian(std::bit_cast<std::uint64_t>(milliseconds), 8));
    // BT.709 in the video range, with the transfer curve of sRGB.
    const std::string colour =
        ebml(0x55B1, 1) + ebml(0x55B9, 1) + ebml(0x55BA, 13) + ebml(0x55BB, 1);
    const std::string video =
        ebml(0xB0, film.width) + ebml(0xBA, film.height) + ebml(0x55B0, colour);
    const std::string track =
        ebml(0xD7, 1) + ebml(0x73C5, 1) + ebml(0x83, 1) + ebml(0x86, "V_VP9") + ebml(0xE0, video);
    return ebml(0x1A45DFA3, ebml(0x4282, "webm") + ebml(0x4287, 2) + ebml(0x4285, 2)) +
           ebml(0x18538067,
                ebml(0x1549A966, info) + ebml(0x1654AE6B, ebml(0xAE, track)) + clusters);
}

void convertToYuv(const Image& image, vpx_image_t& yuv) {
    const auto lumaOf = [](const std::uint8_t* p) {
        return 0.2126 * p[0] + 0.7152 * p[1] + 0.0722 * p[2];
    };
    const auto put = [&](int plane, int x, int y, double level) {
        yuv.planes[plane][std::ptrdiff_t(y) * yuv.stride[plane] + x] =
            std::uint8_t(std::lround(level));
    };
    for (int y = 0; y < image.height; y += 2) {
        for (int x = 0; x < image.width; x += 2) {
            double blue = 0;
            double red = 0;
            for (int i = 0; i < 4; ++i) {
                const int column = std::min(x + i % 2, image.width - 1);
                const int row = std::min(y + i / 2, image.height - 1);
                const std::uint8_t* pixel = image.pixel(column, row);
                const double luma = lumaOf(pixel);
                put(VPX_PLANE_Y, column, row, 16 + luma * 219 / 255);
                blue += (pixel[2] - luma) / 1.8556;
                red += (pixel[0] - luma) / 1.5748;
            }
            put(VPX_PLANE_U, x / 2, y / 2, 128 + blue * 56 / 255);
            put(VPX_PLANE_V, x / 2, y / 2, 128 + red * 56 / 255);
        }
    }
}

} // namespace

std::string encodeWebm(const Film& film) {
    const auto check = [](bool holds) {
        if (!holds)
            throw Failure(msg::filmNotEncoded());
    };
    vpx_codec_enc_cfg_t settings{};
    check(vpx_codec_enc_config_default(vpx_codec_vp9_cx(), &settings, 0) == VPX_CODEC_OK);
    settings.g_w = unsigned(film.width);
    settings.g_h = unsigned(film.height);
    settings.g_timebase = {1, film.framesPerSecond};
    settings.rc_end_usage = VPX_Q;
    vpx_codec_ctx_t state{};
    check(vpx_codec_enc_init(&state, vpx_codec_vp9_cx(), &settings, 0) == VPX_CODEC_OK);
    const std::unique_ptr<vpx_codec_ctx_t, decltype(&vpx_codec_destroy)> codec(&state,
                                                                               vpx_codec_destroy);
    vpx_codec_control(codec.get(), VP8E_SET_CQ_LEVEL, 28);
    vpx_codec_control(codec.get(), VP8E_SET_CPUUSED, 4);
    vpx_codec_control(codec.get(), VP9E_SET_COLOR_SPACE, VPX_CS_BT_709);
    const std::unique_ptr<vpx_image_t, decltype(&vpx_img_free)> yuv(
        vpx_img_alloc(nullptr, VPX_IMG_FMT_I420, settings.g_w, settings.g_h, 16), vpx_img_free);
    check(yuv != nullptr);

    std::string clusters;
    // Says whether anything came out. With no frame, it drains those that are held back.
    const auto encode = [&](const vpx_image_t* frame, int number) {
        check(vpx_codec_encode(codec.get(), frame, number, 1, 0, VPX_DL_GOOD_QUALITY) ==
              VPX_CODEC_OK);
        const std::size_t before = clusters.size();
        vpx_codec_iter_t place = nullptr;
        while (const vpx_codec_cx_pkt_t* packet = vpx_codec_get_cx_data(codec.get(), &place))
            if (packet->kind == VPX_CODEC_CX_FRAME_PKT)
                clusters += clusterOf(*packet, film.framesPerSecond);
        return clusters.size() > before;
    };
    for (int frame = 0; frame < film.frameCount; ++frame) {
        convertToYuv(film.nextFrame(), *yuv);
        encode(yuv.get(), frame);
    }
    while (encode(nullptr, -1)) {
    }
    return webmOf(film, clusters);
}

} // namespace duskline
