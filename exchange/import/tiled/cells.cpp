#include "exchange/import/tiled/cells.h"

#include "base/packing.h"
#include "base/text.h"

#include <duskline/error.h>
#include <zstd.h>

#include "exchange/messages.h"
#include <charconv>

namespace duskline::tiled {

namespace {

using Gids = std::vector<std::uint32_t>;

/// As inflated() does for zlib.
std::string unzstd(std::string_view bytes, std::size_t most) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                       ZSTD_freeDCtx);
    std::string plain(most + 1, '\0');
    ZSTD_inBuffer in{bytes.data(), bytes.size(), 0};
    ZSTD_outBuffer out{plain.data(), plain.size(), 0};
    const std::size_t left = ZSTD_decompressStream(context.get(), &out, &in);
    if (ZSTD_isError(left) != 0)
        throw Failure(msg::compressedDataDamaged());
    if (left != 0 && out.pos <= most)
        throw Failure(msg::compressedDataCutShort());
    plain.resize(out.pos);
    return plain;
}

Gids fromBase64Text(std::string_view text, const std::string& compression, std::size_t count) {
    std::string bytes = fromBase64(text);
    if (compression == "zlib" || compression == "gzip")
        bytes = inflated(bytes, count * 4);
    else if (compression == "zstd")
        bytes = unzstd(bytes, count * 4);
    else if (!compression.empty())
        throw Failure(msg::unknownCompression(inQuotes(compression)));
    if (!compression.empty() && bytes.size() > count * 4)
        throw Failure(msg::inflatesTooFar(std::to_string(count)));
    Gids gids(bytes.size() / 4);
    for (std::size_t i = 0; i < gids.size() * 4; ++i)
        gids[i / 4] |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (i % 4 * 8);
    return gids;
}

Gids fromCsv(std::string_view text) {
    Gids gids;
    const auto isGap = [](char c) {
        return c == ',' || c == ' ' || c == '\n' || c == '\r' || c == '\t';
    };
    const char* end = text.data() + text.size();
    for (const char* at = std::find_if_not(text.data(), end, isGap); at != end;) {
        const auto [next, error] = std::from_chars(at, end, gids.emplace_back());
        if (error != std::errc() || (next != end && !isGap(*next)))
            throw Failure(msg::notAGid(inQuotes({at, std::find_if(at, end, isGap)})));
        at = std::find_if_not(next, end, isGap);
    }
    return gids;
}

Gids fromList(const Json& list) {
    Gids gids;
    gids.reserve(list.size());
    for (const Json& gid : list) {
        if (!gid.is_number() || !anyGid.contains(gid.get<double>()))
            throw Failure(msg::notAGid(inQuotes(formatJson(gid))));
        gids.push_back(gid.get<std::uint32_t>());
    }
    return gids;
}

} // namespace

Gids readCells(const Element& layer, const Element& holder, std::size_t count) {
    const Json* data = holder.find("data");
    const std::string encoding = layer.text("encoding");
    const std::string compression = layer.text("compression");
    Gids gids;
    try {
        if (data != nullptr && data->is_array())
            gids = fromList(*data);
        else if (data == nullptr || !data->is_string())
            throw Failure(msg::noData());
        else if (encoding == "base64")
            gids = fromBase64Text(data->get_ref<const std::string&>(), compression, count);
        else if (encoding == "csv")
            gids = fromCsv(data->get_ref<const std::string&>());
        else
            throw Failure(msg::unknownEncoding(inQuotes(encoding)));
    } catch (const Error&) {
        layer.fail(caughtMessage());
    }
    if (gids.size() != count)
        layer.fail(msg::wrongCellCount(std::to_string(gids.size()), std::to_string(count)));
    return gids;
}

} // namespace duskline::tiled
