#include "base/packing.h"

#include "base/text.h"

#include <duskline/error.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/messages.h"
#include <algorithm>
#include <array>
#include <memory>

namespace duskline {

namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

} // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size() / 3 * 4 + 4);
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i)
            text += i <= group.size() ? alphabet[bits >> (18 - 6 * i) & 63U] : '=';
    }
    return text;
}

std::string fromBase64(std::string_view text) {
    static constexpr auto digits = [] {
        std::array<int, 256> table{};
        table.fill(-1);
        for (std::size_t i = 0; i < alphabet.size(); ++i)
            table[std::uint8_t(alphabet[i])] = int(i);
        return table;
    }();
    std::string bytes;
    bytes.reserve(text.size() / 4 * 3);
    unsigned bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        const int digit = digits[static_cast<unsigned char>(letter)];
        if (digit < 0) {
            if (std::string_view("= \t\r\n").find(letter) == std::string_view::npos)
                throw Failure(msg::notBase64(inQuotes({&letter, 1})));
            continue;
        }
        bits = bits << 6U | unsigned(digit);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes += char(bits >> held & 255U);
        }
    }
    return bytes;
}

std::string checksumSuffix(std::string_view bytes) {
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    std::string suffix = "-";
    for (int shift = 28; shift >= 0; shift -= 4)
        suffix += "0123456789abcdef"[(sum >> shift) & 15U];
    return suffix;
}

std::string deflated(std::string_view bytes) {
    constexpr int quickLevel = 3; // Higher ones take ten times as long on a noisy layer.
    uLongf size = compressBound(uLong(bytes.size()));
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
                  reinterpret_cast<const Bytef*>(bytes.data()), uLong(bytes.size()),
                  quickLevel) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

std::string inflated(std::string_view bytes, std::size_t most) {
    constexpr int eitherHeader = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = uInt(bytes.size());
    if (inflateInit2(&stream, eitherHeader) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);

    std::string plain;
    int status = Z_OK;
    while (status == Z_OK && stream.total_out <= most) {
        plain.resize(std::min(most + 1, 2 * plain.size() + 4096));
        stream.next_out = reinterpret_cast<Bytef*>(plain.data()) + stream.total_out;
        stream.avail_out = uInt(plain.size() - stream.total_out);
        status = inflate(&stream, Z_NO_FLUSH);
    }
    if (status != Z_OK && status != Z_STREAM_END)
        throw Failure(status == Z_BUF_ERROR ? msg::compressedDataCutShort()
                                            : msg::compressedDataDamaged());
    plain.resize(stream.total_out);
    return plain;
}

} // namespace duskline
