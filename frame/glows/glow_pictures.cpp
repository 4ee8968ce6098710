#include "frame/glows/glow_pictures.h"

#include "frame/things/pane.h"

namespace duskline {

namespace {

/// The art in pixels from its top left corner.
ArtPixels pixelsOf(const GlowPictures::Request& request) {
    return [&request](int x, int y) {
        return pixelOf(request.art, Vec2{x + 0.5, y + 0.5} / request.artSize);
    };
}

Silhouette glowingPixelsOf(const GlowPictures::Request& request) {
    const Vec2 middle = request.artSize / 2;
    if (request.area != nullptr) {
        constexpr double widest = 2048;
        const Rect box = boundsOf(*request.area).moved(middle);
        return Silhouette::where(
            box.within(Rect().moved(box.centre()).grown(widest / 2)), [&](int x, int y) {
                return contains(*request.area, Vec2{x + 0.5, y + 0.5} - middle);
            });
    }
    const Vec2 seed = request.lamp + middle;
    constexpr int widestPane = 48;
    Silhouette pane =
        paneAt(pixelsOf(request), int(std::floor(seed.x)), int(std::floor(seed.y)), widestPane);
    // What runs from side to side of its tile is the wall.
    const bool isWall =
        pane.width() >= request.artSize.x - 1 || pane.height() >= request.artSize.y - 1;
    return isWall ? Silhouette() : pane;
}

bool isHidden(const GlowPictures::Request& request, Vec2 fromAnchor) {
    if (request.things == nullptr)
        return false;
    const Vec2 at = request.pose.map(fromAnchor);
    const MapPieces& map = request.things->map();
    bool hidden = false;
    map.forEachSolidAt(int(std::floor(at.x)), int(std::floor(at.y)), [&](std::uint32_t other) {
        hidden =
            hidden || (other > request.piece &&
                       map.pieces()[other].layer == map.pieces()[request.piece].layer &&
                       &request.things->thingOf(other) != &request.things->thingOf(request.piece));
    });
    return hidden;
}

// Panes are often painted dark or blue, so only the art's shading is kept: its brightest pixels run
// from the light's colour towards white, as a flame's do.
GlowPictures::Glow paintGlow(const GlowPictures::Request& request) {
    const Silhouette shape = glowingPixelsOf(request);
    if (shape.empty())
        return {};
    const ArtPixels art = pixelsOf(request);
    const auto forEachPixel = [&](auto visit) {
        for (int x = shape.left(); x < shape.right(); ++x)
            for (const Silhouette::Run& run : shape.column(x))
                for (int y = run.top; y < run.bottom; ++y)
                    visit(x, y, art(x, y));
    };
    const auto lumaAt = [](const std::uint8_t* pixel) {
        return (0.3 * pixel[0] + 0.5 * pixel[1] + 0.2 * pixel[2]) / std::max<int>(pixel[3], 1);
    };
    double sum = 0;
    double count = 1e-9;
    forEachPixel([&](int, int, const std::uint8_t* pixel) {
        sum += pixel != nullptr && pixel[3] > 0 ? lumaAt(pixel) : 0;
        count += pixel != nullptr && pixel[3] > 0 ? 1 : 0;
    });
    const Vec2 middle = request.artSize / 2;
    const std::array channels{request.color.r, request.color.g, request.color.b};
    Image image(shape.width(), shape.height());
    forEachPixel([&](int x, int y, const std::uint8_t* pixel) {
        if (isHidden(request, Vec2{x + 0.5, y + 0.5} - middle))
            return;
        const double down = (y + 0.5 - shape.top()) / shape.height();
        const double heat = std::clamp(
            (pixel != nullptr ? 2.5 * (lumaAt(pixel) - sum / count) : 0) + 0.5 * down - 0.1, -1.0,
            1.0);
        std::uint8_t* to = image.pixel(x - shape.left(), y - shape.top());
        for (std::size_t c = 0; c < 3; ++c)
            to[c] = std::uint8_t(255 * (1 + 0.12 * std::min(heat, 0.0)) *
                                 std::pow(double(channels[c]), 1 - 0.8 * heat));
        to[3] = pixel != nullptr ? pixel[3] : 255;
    });
    return {std::make_shared<Picture>(std::move(image), "glow"), shape.box().moved(middle * -1)};
}

} // namespace

void GlowPictures::beginFrame(const std::shared_ptr<const MapThings>& things) {
    constexpr std::size_t spare = 256; // A keyed colour leaves a picture at each step.
    constexpr std::size_t viewsPerFrame = 8;
    ++frame_;
    if (things != things_) {
        things_ = things;
        entries_.clear();
        kept_ = 0;
    } else if (entries_.size() > kept_ + spare) {
        std::erase_if(entries_, [&](const auto& entry) {
            return entry.second.lastUsed + viewsPerFrame < frame_;
        });
        kept_ = entries_.size();
    }
}

const GlowPictures::Glow& GlowPictures::glowFor(const Request& request) {
    Request stepped = request;
    for (float* channel : {&stepped.color.r, &stepped.color.g, &stepped.color.b})
        *channel = std::round(*channel * 127) / 127;
    const Vec2 lamp = request.area != nullptr ? Vec2() : request.lamp;
    const decltype(entries_)::key_type key{
        request.art,
        {double(stepped.color.r), double(stepped.color.g), double(stepped.color.b), lamp.x, lamp.y,
         request.artSize.x, request.artSize.y},
        request.things != nullptr ? request.piece : MapPieces::none};
    const auto [first, end] = entries_.equal_range(key);
    auto entry = std::find_if(first, end, [&](const auto& known) {
        return (request.area != nullptr ? known.second.area == *request.area
                                        : known.second.area.empty()) &&
               (request.art == nullptr || !known.second.art.expired());
    });
    if (entry == end)
        entry = entries_.emplace(key, Entry{request.area != nullptr ? *request.area : Rings(),
                                            request.art != nullptr ? request.art->weak_from_this()
                                                                   : std::weak_ptr<const Picture>(),
                                            paintGlow(stepped)});
    entry->second.lastUsed = frame_;
    return entry->second.glow;
}

} // namespace duskline
