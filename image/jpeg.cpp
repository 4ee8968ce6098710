#include "image/codecs.h"

#include <duskline/error.h>

#include <array>
#include <csetjmp>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include <jpeglib.h>

#include "image/messages.h"
#include <algorithm>
#include <jerror.h>

namespace duskline {

namespace {

// Print-minded programs save CMYK, each ink stored inverted.
void convertInksToRgba(Image& image) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const unsigned black = image.rgba[i + 3];
        for (std::size_t c = i; c < i + 3; ++c)
            image.rgba[c] = std::uint8_t((image.rgba[c] * black + 127) / 255);
        image.rgba[i + 3] = 255;
    }
}

class JpegReader {
public:
    JpegReader() {
        jpeg_.err = jpeg_std_error(&errors_);
        jpeg_.client_data = this;
        errors_.error_exit = onError;
        errors_.emit_message = onMessage;
    }
    ~JpegReader() { jpeg_destroy_decompress(&jpeg_); }
    JpegReader(const JpegReader&) = delete;
    JpegReader& operator=(const JpegReader&) = delete;

    Image read(std::string_view bytes) {
        // libjpeg reports errors by longjmp, so all that has a destructor is a member.
        if (setjmp(onFailure_) != 0)
            throw Failure(msg::jpegDamaged(error_.data()));
        jpeg_create_decompress(&jpeg_);
        jpeg_mem_src(&jpeg_, reinterpret_cast<const unsigned char*>(bytes.data()),
                     std::uint32_t(bytes.size())); // Within the limit on a file.
        jpeg_read_header(&jpeg_, TRUE);
        image_ = allocateForDecoding(jpeg_.image_width, jpeg_.image_height);
        if (jpeg_.out_color_space != JCS_CMYK)
            jpeg_.out_color_space = JCS_EXT_RGBA;
        jpeg_start_decompress(&jpeg_);
        while (jpeg_.output_scanline < jpeg_.output_height) {
            JSAMPROW row = image_.pixel(0, int(jpeg_.output_scanline));
            jpeg_read_scanlines(&jpeg_, &row, 1);
        }
        if (jpeg_.out_color_space == JCS_CMYK)
            convertInksToRgba(image_);
        return std::move(image_);
    }

private:
    static void onError(j_common_ptr jpeg) {
        auto* self = static_cast<JpegReader*>(jpeg->client_data);
        jpeg->err->format_message(jpeg, self->error_.data());
        std::longjmp(self->onFailure_, 1);
    }
    [[nodiscard]] bool hasAllCoefficients() const {
        const auto isWhole = [](const auto& bits) {
            return std::ranges::count(bits, 0) == DCTSIZE2;
        };
        return jpeg_.coef_bits != nullptr &&
               std::all_of(jpeg_.coef_bits, jpeg_.coef_bits + jpeg_.num_components, isWhole);
    }
    // Left alone, libjpeg prints a warning and paints the missing part grey.
    static void onMessage(j_common_ptr jpeg, int /*level*/) {
        const auto& self = *static_cast<JpegReader*>(jpeg->client_data);
        // A file that lacks only its end marker is whole. In any other, the data runs out.
        const bool mayLackScans = self.jpeg_.progressive_mode != 0 && !self.hasAllCoefficients();
        if (jpeg->err->msg_code == JWRN_HIT_MARKER ||
            (jpeg->err->msg_code == JWRN_JPEG_EOF && mayLackScans))
            onError(jpeg);
    }

    jpeg_decompress_struct jpeg_{};
    jpeg_error_mgr errors_{};
    std::jmp_buf onFailure_{};
    std::array<char, JMSG_LENGTH_MAX> error_{};
    Image image_;
};

} // namespace

Image decodeJpeg(std::string_view bytes) {
    return JpegReader().read(bytes);
}

// With a picture that is within our limits, libjpeg can fail only for lack of memory.
std::string encodeJpeg(const Image& image) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char* bytes = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &bytes, &size);
    jpeg.image_width = JDIMENSION(image.width);
    jpeg.image_height = JDIMENSION(image.height);
    jpeg.input_components = 4;
    jpeg.in_color_space = JCS_EXT_RGBX;
    jpeg_set_defaults(&jpeg);
    jpeg_set_quality(&jpeg, 88, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < image.height; ++y) {
        auto* row = const_cast<JSAMPROW>(image.pixel(0, y));
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    const std::unique_ptr<unsigned char, decltype(&std::free)> held(bytes, std::free);
    return {bytes, bytes + size};
}

} // namespace duskline
