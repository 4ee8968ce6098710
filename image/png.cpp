#include "image/codecs.h"

#include <duskline/error.h>

#include <png.h>

#include "image/messages.h"
#include <cstring>

namespace duskline {

namespace {

// libpng's simplified reader would apply the file's gamma. Paint programs and map editors show
// the stored values, so this uses the full interface.
class PngReader {
public:
    explicit PngReader(std::string_view bytes)
        : unread_(bytes),
          png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, this, onRead);
    }
    ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
    PngReader(const PngReader&) = delete;
    PngReader& operator=(const PngReader&) = delete;

    Image read() {
        if (info_ == nullptr)
            throw std::bad_alloc();
        // libpng reports errors by longjmp, so all that has a destructor is a member.
        if (setjmp(png_jmpbuf(png_)) != 0)
            throw Failure(msg::pngDamaged(error_));
        png_read_info(png_, info_);
        image_ = allocateForDecoding(png_get_image_width(png_, info_),
                                     png_get_image_height(png_, info_));
        png_set_expand(png_);
        png_set_scale_16(png_);
        png_set_gray_to_rgb(png_);
        png_set_add_alpha(png_, 0xffff, PNG_FILLER_AFTER);
        const int passes = png_set_interlace_handling(png_);
        png_read_update_info(png_, info_);
        for (int pass = 0; pass < passes; ++pass)
            for (int y = 0; y < image_.height; ++y)
                png_read_row(png_, image_.pixel(0, y), nullptr);
        return std::move(image_);
    }

private:
    static void onError(png_structp png, png_const_charp message) {
        static_cast<PngReader*>(png_get_error_ptr(png))->error_ = message;
        png_longjmp(png, 1);
    }
    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}
    static void onRead(png_structp png, png_bytep out, std::size_t count) {
        std::string_view& unread = static_cast<PngReader*>(png_get_io_ptr(png))->unread_;
        if (count > unread.size())
            png_error(png, "the file is cut short");
        std::memcpy(out, unread.data(), count);
        unread.remove_prefix(count);
    }

    std::string_view unread_;
    std::string error_;
    Image image_;
    png_structp png_;
    png_infop info_;
};

} // namespace

Image decodePng(std::string_view bytes) {
    return PngReader(bytes).read();
}

std::string encodePng(const Image& image, PngEffort effort) {
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    png.width = png_uint_32(image.width);
    png.height = png_uint_32(image.height);
    png.format = PNG_FORMAT_RGBA;
    png.flags = effort == PngEffort::Quick ? PNG_IMAGE_FLAG_FAST : 0;
    // Room for the worst case would double the memory of a vast picture. If this is too little,
    // the library says how much it needs.
    png_alloc_size_t size = std::min<png_alloc_size_t>(PNG_IMAGE_PNG_SIZE_MAX(png), 1U << 27U);
    std::string bytes;
    do {
        if (size <= bytes.size())
            throw Failure(msg::pngNotEncoded(png.message));
        bytes = std::string();
        bytes.resize(size);
    } while (png_image_write_to_memory(&png, bytes.data(), &size, 0, image.rgba.data(), 0,
                                       nullptr) == 0);
    bytes.resize(size);
    return bytes;
}

} // namespace duskline
