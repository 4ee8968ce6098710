#include "base/files.h"
#include "base/text.h"
#include "image/color_table.h"
#include "image/messages.h"

#include <algorithm>
#include <cmath>

namespace duskline {

namespace {

using Triple = std::array<double, 3>;

/// A 1D table, a 3D one, or as Resolve writes them, the one and then the other.
class CubeReader {
public:
    CubeReader(std::string_view text, const std::filesystem::path& file)
        : text_(text), file_(file) {}

    Image run() {
        constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
        for (std::size_t start = text_.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
             start < text_.size();) {
            const std::size_t end = std::min(text_.find_first_of("\r\n", start), text_.size());
            const std::string_view line = text_.substr(start, end - start);
            split(line.substr(0, line.find('#')));
            if (!words_.empty()) {
                offset_ = start;
                readLine();
            }
            start = end + 1;
        }
        if (expected() == 0)
            fail(msg::cubeHasNoSize());
        if (rows_.size() != expected())
            fail(msg::cubeRowCount(std::to_string(expected()), std::to_string(rows_.size())));
        return strip();
    }

private:
    struct Part {
        std::size_t side = 0;
        Triple min{0, 0, 0};
        Triple max{1, 1, 1};

        [[nodiscard]] double placeOf(const Triple& color, std::size_t c) const {
            return std::clamp((color[c] - min[c]) / (max[c] - min[c]), 0.0, 1.0) * double(side - 1);
        }
    };

    [[noreturn]] void fail(const Message& cause) const {
        failAtOffset(text_, file_, offset_, cause);
    }
    [[nodiscard]] std::size_t expected() const {
        return curve_.side + cube_.side * cube_.side * cube_.side;
    }

    void split(std::string_view line) {
        words_.clear();
        for (std::size_t at = 0;
             (at = line.find_first_not_of(" \t", at)) != std::string_view::npos &&
             words_.size() < 8;) {
            words_.push_back(line.substr(at, line.find_first_of(" \t", at) - at));
            at += words_.back().size();
        }
    }

    [[nodiscard]] Triple numbers(std::size_t first, std::size_t count) const {
        Triple all{};
        for (std::size_t i = 0; i < count; ++i) {
            std::string_view word = words_.size() == first + count ? words_[first + i] : "";
            word.remove_prefix(word.starts_with('+') ? 1 : 0);
            const std::optional<double> number = parseNumber(word);
            if (!number || std::abs(*number) > 1e37)
                fail(msg::cubeExpectedNumbers(std::to_string(count)));
            all[i] = *number;
        }
        return all;
    }

    void readLine() {
        const std::string_view word = words_.front();
        const auto is = [&](std::string_view keyword) {
            return equalIgnoringAsciiCase(word, keyword);
        };
        if (word.find_first_of("0123456789+-.") == 0) {
            if (rows_.size() == expected())
                fail(expected() == 0 ? msg::cubeHasNoSize()
                                     : msg::cubeRowCount(std::to_string(expected()),
                                                         std::to_string(expected() + 1)));
            rows_.push_back(numbers(0, 3));
        } else if (!rows_.empty()) {
            fail(msg::cubeExpectedNumbers("3"));
        } else if (is("LUT_3D_SIZE") || is("LUT_1D_SIZE")) {
            const double most = is("LUT_3D_SIZE") ? 129 : 65536;
            const double side = numbers(1, 1)[0];
            if (side < 2 || side > most || side != std::floor(side))
                fail(msg::cubeSizeOutOfRange(formatNumber(most)));
            (is("LUT_3D_SIZE") ? cube_ : curve_).side = std::size_t(side);
        } else if (is("DOMAIN_MIN")) {
            curve_.min = cube_.min = numbers(1, 3);
        } else if (is("DOMAIN_MAX")) {
            curve_.max = cube_.max = numbers(1, 3);
        } else if (is("LUT_3D_INPUT_RANGE") || is("LUT_1D_INPUT_RANGE")) {
            const Triple range = numbers(1, 2);
            Part& part = is("LUT_3D_INPUT_RANGE") ? cube_ : curve_;
            part.min.fill(range[0]);
            part.max.fill(range[1]);
        } else if (!is("TITLE") && !is("LUT_IN_VIDEO_RANGE") && !is("LUT_OUT_VIDEO_RANGE")) {
            fail(msg::cubeUnknownKeyword(inQuotes(word)));
        }
        for (std::size_t c = 0; c < 3 && rows_.size() == 1; ++c)
            if (cube_.max[c] <= cube_.min[c] || curve_.max[c] <= curve_.min[c])
                fail(msg::cubeDomainEmpty());
    }

    [[nodiscard]] Triple lookUp(Triple color) const {
        for (std::size_t c = 0; c < 3 && curve_.side > 0; ++c) {
            const double place = curve_.placeOf(color, c);
            const std::size_t low = std::min(std::size_t(place), curve_.side - 2);
            color[c] = std::lerp(rows_[low][c], rows_[low + 1][c], place - double(low));
        }
        if (cube_.side == 0)
            return color;
        Triple sum{};
        for (std::size_t corner = 0; corner < 8; ++corner) {
            double weight = 1;
            std::size_t row = 0;
            for (std::size_t c = 3; c-- > 0;) {
                const double place = cube_.placeOf(color, c);
                const std::size_t own =
                    std::min(std::size_t(place), cube_.side - 2) + (corner >> c & 1U);
                weight *= 1 - std::abs(place - double(own));
                row = row * cube_.side + own;
            }
            for (std::size_t c = 0; c < 3; ++c)
                sum[c] += weight * rows_[curve_.side + row][c];
        }
        return sum;
    }

    [[nodiscard]] Image strip() const {
        constexpr int side = 33;
        Image table = neutralTable(side);
        for (int y = 0; y < table.height; ++y) {
            for (int x = 0; x < table.width; ++x) {
                const int blue = x / side;
                const Triple color =
                    lookUp({x % side / (side - 1.0), y / (side - 1.0), blue / (side - 1.0)});
                for (std::size_t c = 0; c < 3; ++c)
                    table.pixel(x, y)[c] =
                        std::uint8_t(std::lround(255 * std::clamp(color[c], 0.0, 1.0)));
            }
        }
        return table;
    }

    std::string_view text_;
    const std::filesystem::path& file_;
    std::size_t offset_ = 0; ///< Of the last line that said anything.
    std::vector<std::string_view> words_;
    Part curve_;
    Part cube_;
    std::vector<Triple> rows_;
};

} // namespace

bool isCubePath(const std::filesystem::path& file) {
    return equalIgnoringAsciiCase(toUtf8(file.extension()), ".cube");
}

Image decodeCube(std::string_view text, const std::filesystem::path& file) {
    return CubeReader(text, file).run();
}

} // namespace duskline
