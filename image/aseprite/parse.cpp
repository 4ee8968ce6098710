#include "base/limits.h"
#include "image/aseprite/document.h"

#include <duskline/error.h>

#include "image/messages.h"
#include <algorithm>
#include <utility>

namespace duskline::aseprite {

namespace {

constexpr std::size_t headerBytes = 128;

/// Reads little-endian numbers off the front of some bytes.
class Bytes {
public:
    explicit Bytes(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t count) {
        if (count > rest_.size())
            throw Failure(msg::asepriteCutShort());
        return std::exchange(rest_, rest_.substr(count)).substr(0, count);
    }
    std::string_view takeRest() { return take(rest_.size()); }
    std::uint8_t byte() { return std::uint8_t(take(1)[0]); }
    std::uint16_t word() { return std::uint16_t(number(2)); }
    std::uint32_t dword() { return number(4); }
    int signedWord() { return std::int16_t(word()); }
    std::string_view text() { return take(word()); }
    /// A block that begins with its own size.
    Bytes block() { return Bytes(take(std::max<std::uint32_t>(dword(), 4) - 4)); }

private:
    std::uint32_t number(std::size_t size) {
        const std::string_view bytes = take(size);
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < size; ++i)
            value |= std::uint32_t(std::uint8_t(bytes[i])) << (8 * i);
        return value;
    }

    std::string_view rest_;
};

class Parser {
public:
    Document parse(Bytes file) {
        const std::size_t frameCount = readHeader(Bytes(file.take(headerBytes)));
        for (std::size_t i = 0; i < frameCount; ++i)
            readFrame(file.block());
        for (const auto& [first, pivot] : pivots_)
            if (first < frameCount)
                document_.frames[first].pivot = pivot;
        for (std::size_t i = 1; i < frameCount; ++i)
            if (!document_.frames[i].pivot)
                document_.frames[i].pivot = document_.frames[i - 1].pivot;
        std::erase_if(document_.tags,
                      [&](const Tag& tag) { return tag.from > tag.to || tag.to >= frameCount; });
        return std::move(document_);
    }

private:
    std::size_t readHeader(Bytes header) {
        header.take(6);
        const std::size_t frameCount = header.word();
        document_.width = header.word();
        document_.height = header.word();
        const unsigned depth = header.word();
        flags_ = header.dword();
        usualSeconds_ = header.word() / 1000.0;
        header.take(8);
        document_.transparentIndex = header.byte();
        if (frameCount == 0 || document_.width == 0 || document_.height == 0 ||
            (depth != 8 && depth != 16 && depth != 32))
            throw Failure(msg::asepriteHeaderDamaged());
        document_.bytesPerPixel = depth / 8;
        document_.composesGroups = (flags_ & 2U) != 0;
        document_.palettes.emplace_back();
        return frameCount;
    }

    void readFrame(Bytes frame) {
        if (frame.word() != 0xf1fa)
            throw Failure(msg::asepriteFrameDamaged(std::to_string(document_.frames.size() + 1)));
        const std::uint32_t fewChunks = frame.word();
        const unsigned milliseconds = frame.word();
        frame.take(2);
        const std::uint32_t manyChunks = frame.dword();
        document_.frames.push_back({milliseconds > 0 ? milliseconds / 1000.0 : usualSeconds_,
                                    {},
                                    document_.palettes.size() - 1,
                                    {}});
        hasOwnPalette_ = document_.frames.size() == 1;
        for (std::uint32_t i = 0; i < (manyChunks > 0 ? manyChunks : fewChunks); ++i)
            readChunk(frame.block());
        std::ranges::stable_sort(document_.frames.back().cels, {}, &Cel::layer);
    }

    void readChunk(Bytes chunk) {
        const unsigned type = chunk.word();
        if (type == 0x2004)
            readLayer(chunk);
        else if (type == 0x2005)
            readCel(chunk);
        else if (type == 0x2018)
            readTags(chunk);
        else if (type == 0x2019)
            readPalette(chunk);
        else if ((type == 0x0004 || type == 0x0011) && !hasNewPalette_)
            readOldPalette(chunk, type == 0x0011 ? 63 : 255);
        else if (type == 0x2022 && pivots_.empty())
            readSlice(chunk);
        else if (type == 0x2023)
            readTileset(chunk);
    }

    void readLayer(Bytes& chunk) {
        constexpr unsigned visible = 1;
        constexpr unsigned background = 8;
        constexpr unsigned reference = 64;
        const unsigned flags = chunk.word();
        const unsigned kind = chunk.word();
        const std::size_t depth = chunk.word();
        chunk.take(4);
        const unsigned blend = chunk.word();
        const double opacity = chunk.byte() / 255.0;
        chunk.take(3);
        chunk.text();
        if (kind > unsigned(Layer::Kind::Tilemap) || blend > unsigned(Blend::Divide))
            throw Failure(msg::asepriteLayerUnknown());
        if (document_.layers.size() == limits::layersPerScene || depth >= limits::jsonNesting)
            throw Failure(msg::asepriteTooManyLayers(std::to_string(limits::layersPerScene),
                                                     std::to_string(limits::jsonNesting)));

        Layer layer;
        layer.kind = Layer::Kind(kind);
        groups_.resize(std::min(groups_.size(), depth));
        if (!groups_.empty())
            layer.parent = groups_.back();
        layer.isShown = (flags & (visible | reference)) == visible &&
                        (!layer.parent || document_.layers[*layer.parent].isShown);
        layer.isBackground = (flags & background) != 0;
        layer.blend = layer.isBackground ? Blend::Normal : Blend(blend);
        layer.opacity = (flags_ & 1U) != 0 && !layer.isBackground ? opacity : 1;
        layer.tileset = layer.kind == Layer::Kind::Tilemap ? chunk.dword() : 0;
        if (layer.kind == Layer::Kind::Group)
            groups_.push_back(document_.layers.size());
        document_.layers.push_back(layer);
    }

    void readCel(Bytes& chunk) {
        enum Type { Raw, Linked, Compressed, Tiles };
        Cel cel;
        cel.layer = chunk.word();
        cel.x = chunk.signedWord();
        cel.y = chunk.signedWord();
        cel.opacity = chunk.byte() / 255.0;
        const unsigned type = chunk.word();
        cel.zIndex = chunk.signedWord();
        chunk.take(5);
        if (cel.layer >= document_.layers.size() || type > Tiles)
            throw Failure(msg::celDamaged());
        if (type == Linked) {
            takeContentOf(chunk.word(), cel);
        } else {
            cel.width = chunk.word();
            cel.height = chunk.word();
            cel.isCompressed = type != Raw;
            if (type == Tiles) {
                if (chunk.word() != 32)
                    throw Failure(msg::tilemapNot32Bits());
                cel.tileMasks = {chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
                chunk.take(10);
            }
            cel.data = chunk.takeRest();
        }
        document_.frames.back().cels.push_back(cel);
    }

    void takeContentOf(std::size_t frame, Cel& cel) const {
        if (frame + 1 >= document_.frames.size())
            return;
        const std::vector<Cel>& cels = document_.frames[frame].cels;
        const auto linked = std::ranges::lower_bound(cels, cel.layer, {}, &Cel::layer);
        if (linked != cels.end() && linked->layer == cel.layer)
            std::tie(cel.width, cel.height, cel.isCompressed, cel.data, cel.tileMasks) =
                std::tie(linked->width, linked->height, linked->isCompressed, linked->data,
                         linked->tileMasks);
    }

    void readTags(Bytes& chunk) {
        const unsigned count = chunk.word();
        chunk.take(8);
        for (unsigned i = 0; i < count; ++i) {
            Tag& tag = document_.tags.emplace_back();
            tag.from = chunk.word();
            tag.to = chunk.word();
            const unsigned direction = chunk.byte();
            tag.isReversed = direction % 2 == 1;
            tag.isPingPong = direction >= 2;
            chunk.take(12);
            tag.name = chunk.text();
        }
    }

    /// Sets an entry for this frame and those after it.
    void setColor(std::size_t index, Pixel color) {
        if (!std::exchange(hasOwnPalette_, true)) {
            document_.frames.back().palette = document_.palettes.size();
            document_.palettes.push_back(document_.palettes.back());
        }
        if (index < document_.palettes.back().size())
            document_.palettes.back()[index] = color;
    }

    void readPalette(Bytes& chunk) {
        hasNewPalette_ = true;
        chunk.take(4);
        const std::uint64_t first = chunk.dword();
        const std::uint64_t last = chunk.dword();
        chunk.take(8);
        for (std::uint64_t index = first; index <= last; ++index) {
            const bool hasName = (chunk.word() & 1U) != 0;
            setColor(std::size_t(index), {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (hasName)
                chunk.text();
        }
    }

    void readOldPalette(Bytes& chunk, unsigned full) {
        const auto level = [&] { return std::uint8_t(std::min(chunk.byte() * 255U / full, 255U)); };
        std::size_t index = 0;
        for (unsigned packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const unsigned count = chunk.byte();
            for (unsigned i = 0; i < (count == 0 ? 256 : count); ++i)
                setColor(index++, {level(), level(), level(), 255});
        }
    }

    void readSlice(Bytes& chunk) {
        const auto point = [&] {
            return Vec2{double(std::int32_t(chunk.dword())), double(std::int32_t(chunk.dword()))};
        };
        const std::uint32_t keys = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        chunk.take(4);
        chunk.text();
        for (std::uint32_t i = 0; i < keys && (flags & 2U) != 0; ++i) {
            const std::size_t frame = chunk.dword();
            const Vec2 corner = point();
            chunk.take((flags & 1U) != 0 ? 24 : 8);
            pivots_.emplace_back(frame, corner + point());
        }
    }

    void readTileset(Bytes& chunk) {
        Tileset tileset;
        tileset.id = chunk.dword();
        const std::uint32_t flags = chunk.dword();
        tileset.count = chunk.dword();
        tileset.width = chunk.word();
        tileset.height = chunk.word();
        chunk.take(16);
        chunk.text();
        chunk.take((flags & 1U) != 0 ? 8 : 0);
        if ((flags & 2U) == 0)
            return; // Its tiles are in another file.
        tileset.data = chunk.take(chunk.dword());
        document_.tilesets.push_back(tileset);
    }

    Document document_;
    std::uint32_t flags_ = 0;
    double usualSeconds_ = 0;
    std::vector<std::size_t> groups_; ///< Those that the next layer may be in, outermost first.
    bool hasNewPalette_ = false;
    bool hasOwnPalette_ = false;
    std::vector<std::pair<std::size_t, Vec2>>
        pivots_; ///< Of the first slice with any, from a frame on.
};

} // namespace

bool isAseprite(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5";
}

Document parse(std::string_view bytes) {
    if (!isAseprite(bytes))
        throw Failure(msg::notAseprite());
    return Parser().parse(Bytes(bytes));
}

} // namespace duskline::aseprite
