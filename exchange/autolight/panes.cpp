#include "exchange/autolight/panes.h"

#include "scene/picks.h"
#include "scene/placement.h"
#include "scene/presets.h"

namespace duskline {

namespace {

/// Yellow or white hot, which brass and straw are not.
bool isHeartOfFlame(const std::uint8_t* pixel) {
    return pixel != nullptr && pixel[3] > 200 && pixel[0] > 235 && pixel[1] > 150 &&
           pixel[0] >= pixel[1] && pixel[0] - pixel[2] > 70;
}

Silhouette largestFlameIn(const ArtPixels& art, const Rect& box) {
    Silhouette largest;
    std::vector<Silhouette> seen;
    constexpr std::size_t mostFlames = 32;
    for (auto y = int(box.min.y); y < box.max.y; ++y) {
        for (auto x = int(box.min.x); x < box.max.x && seen.size() < mostFlames; ++x) {
            if (!isHeartOfFlame(art(x, y)) ||
                std::ranges::any_of(seen, [&](const Silhouette& flame) { return flame.has(x, y); }))
                continue;
            constexpr int widestFlame = 48;
            if (seen.emplace_back(paneAt(art, x, y, widestFlame)).area() > largest.area())
                largest = seen.back();
        }
    }
    return largest;
}

/// With the flame pixels near it in every frame. `frame` takes their (u, v) to its pixels.
Silhouette throughAnimation(const Silhouette& flame, const SheetArt& art, TileId tile,
                            const Affine& frame) {
    const std::vector<Tile::Step>& steps = art.sheet().tile(tile).animation;
    if (flame.empty() || steps.empty())
        return flame;
    return Silhouette::where(flame.box().grown(std::ceil(flame.height() / 2.0)), [&](int x, int y) {
        return flame.has(x, y) || std::ranges::any_of(steps, [&](const Tile::Step& step) {
                   const std::uint8_t* pixel =
                       pixelOf(art.surfaceOf(step.tile).image, frame.unmap({x + 0.5, y + 0.5}));
                   return pixel != nullptr && pixel[3] >= 128 && isAflame(pixel);
               });
    });
}

/// `pose` takes steps from the anchor to the art's pixels.
Pane paneOfPixels(const Silhouette& pixels, const ArtPixels& art, const Affine& pose) {
    Pane pane;
    pane.area = transformed(outlineOf(pixels), pose.inverse());
    pane.centre = pose.unmap(pixels.box().centre());
    pane.size = pixels.box().size();
    std::array<float, 4> sum{0, 0, 0, 1e-6F};
    for (int x = pixels.left(); x < pixels.right(); ++x)
        for (const Silhouette::Run& run : pixels.column(x))
            for (int y = run.top; y < run.bottom; ++y)
                if (const std::uint8_t* pixel = art(x, y))
                    std::ranges::transform(
                        sum, std::span(pixel, 4), sum.begin(),
                        [](float all, std::uint8_t more) { return all + float(more); });
    pane.color = {sum[0] / sum[3], sum[1] / sum[3], sum[2] / sum[3]};
    pane.isFlame = pane.color.r > 0.75F && pane.color.r > pane.color.b + 0.2F;
    return pane;
}

int reachFor(Vec2 artSize) {
    return int(std::clamp(1.5 * std::max(artSize.x, artSize.y), 16.0, 64.0));
}

} // namespace

PaintedTile::PaintedTile(const SceneView& sceneView, const Tiles& tiles, const PlacedTile& tile,
                         TilePainter& painter)
    : sceneView_(sceneView), tiles_(tiles), tile_(tile), stamp_(tiles.grid->stamps()[tile.stamp]) {
    const Sheet& sheet = *findSheet(sceneView.scene.sheets, stamp_.sheet);
    anchor_ = instanceAnchorOf(stamp_, sheet);
    anchor_.pose.origin = anchor_.pose.origin + tile.anchor();
    frame_ =
        Affine{tile.anchor()}.after(stamp_.place).after(Affine::scaling(sheet.sizeOf(stamp_.tile)));
    box_ = frame_.boundsOf({{}, {1, 1}});
    const Rect round = box_.grown(reachFor(anchor_.size) + 1);
    painted_ = {{std::floor(round.min.x), std::floor(round.min.y)},
                {std::ceil(round.max.x), std::ceil(round.max.y)}};
    surface_ = painter.paint(painted_, {}, 0);
}

const std::uint8_t* PaintedTile::pixelAt(int x, int y) const {
    return pixelOf(surface_.image.get(), (Vec2{x + 0.5, y + 0.5} - painted_.min) / painted_.size());
}

bool PaintedTile::isSolidAt(Vec2 point) const {
    const std::uint8_t* pixel = pixelOf(
        sceneView_.assets.artOf(stamp_.sheet)->surfaceOf(stamp_.tile).image, frame_.unmap(point));
    return pixel != nullptr && pixel[3] >= 128;
}

Silhouette PaintedTile::pixelsLike(int x, int y) const {
    Silhouette pixels = paneAt([&](int column, int row) { return pixelAt(column, row); }, x, y,
                               reachFor(anchor_.size));
    return !pixels.empty() && isAflame(pixelAt(x, y))
               ? throughAnimation(pixels, *sceneView_.assets.artOf(stamp_.sheet), stamp_.tile,
                                  frame_)
               : pixels;
}

Silhouette PaintedTile::flame() const {
    const SheetArt& art = *sceneView_.assets.artOf(stamp_.sheet);
    const Picture* picture = art.surfaceOf(stamp_.tile).image;
    const auto own = [&](int x, int y) {
        return pixelOf(picture, frame_.unmap({x + 0.5, y + 0.5}));
    };
    return throughAnimation(largestFlameIn(own, box_), art, stamp_.tile, frame_);
}

Pane PaintedTile::paneOf(const Silhouette& pixels) const {
    Pane pane = paneOfPixels(
        pixels, [&](int x, int y) { return pixelAt(x, y); }, anchor_.pose);
    pane.copies = {.active = true, .sheet = stamp_.sheet, .tiles = {stamp_.tile}};
    if (const auto piece =
            sceneView_.things ? sceneView_.things->pieceOfTile(tiles_.id, tile_) : std::nullopt) {
        const MapThings::Thing& thing = sceneView_.things->thingOf(*piece);
        const Vec2 at = frameOf(tiles_, 0).map(pixels.box().centre()) - thing.box.min;
        if (thing.figure->form() == ThingShape::Block)
            pane.across =
                thing.figure->surfaceAt(int(at.x), int(at.y)).across * anchor_.pose.xAxis.x;
    }
    return pane;
}

Selector copiesOf(const Sprite& sprite, const Sheets& sheets) {
    const Sheet* sheet = findSheet(sheets, sprite.sheet);
    if (const std::optional<TileId> tile =
            sheet != nullptr ? sheet->find(sprite.frame) : std::nullopt)
        return {.active = true, .sheet = sprite.sheet, .tiles = {*tile}};
    return {.active = true, .image = std::string(imageNameOf(sprite.image))};
}

PaintedSprite::PaintedSprite(const SceneView& sceneView, const Sprite& sprite)
    : sceneView_(sceneView), sprite_(sprite), size_(sceneView.assets.sizeOf(sprite)),
      art_([picture = sceneView.assets.surfaceOf(sprite).image, size = size_](int x, int y) {
          return pixelOf(picture, Vec2{x + 0.5, y + 0.5} / size);
      }) {}

Silhouette PaintedSprite::inAllFrames(const Silhouette& flame) const {
    const Selector copies = copiesOf(sprite_, sceneView_.scene.sheets);
    return copies.tiles.empty() ? flame
                                : throughAnimation(flame, *sceneView_.assets.artOf(sprite_.sheet),
                                                   *copies.tiles.begin(), Affine::scaling(size_));
}

Silhouette PaintedSprite::pixelsLike(Vec2 point) const {
    const auto x = int(std::floor(point.x));
    const auto y = int(std::floor(point.y));
    Silhouette pixels = paneAt(art_, x, y, reachFor(size_));
    return !pixels.empty() && isAflame(art_(x, y)) ? inAllFrames(pixels) : pixels;
}

Silhouette PaintedSprite::flame() const {
    return inAllFrames(largestFlameIn(art_, {{}, size_}));
}

Pane PaintedSprite::paneOf(const Silhouette& pixels) const {
    Pane pane = paneOfPixels(pixels, art_, {size_ / 2});
    pane.copies = copiesOf(sprite_, sceneView_.scene.sheets);
    // An anchor has no scale, though the glowing pixels follow the sprite's.
    const Affine frame = sceneView_.assets.frameOf(sprite_, sceneView_.hour, 0);
    pane.centre = pane.centre * Vec2{length(frame.xAxis), length(frame.yAxis)} / size_;
    return pane;
}

std::string_view presetSuiting(const Pane& pane) {
    return pane.isFlame ? "Torch" : "Window";
}

Light lightOn(const Pane& pane, const std::string& presetName, const Light& preset,
              Perspective perspective) {
    Light light = lightOf(presetName, preset);
    light.forEach = pane.copies;
    light.position = Vec2{std::round(pane.centre.x * 2), std::round(pane.centre.y * 2)} / 2;
    light.glowArea = pane.area;
    if (!pane.area.empty() && light.source != Animated(0.0)) { // The art is the source.
        light.source = 0.0;
        light.overrides.emplace("source");
    }
    if (perspective == Perspective::Side && light.shape == LightShape::Spot && !pane.area.empty()) {
        light.shape = LightShape::Point; // A window faces the viewer.
        light.overrides.emplace("shape");
    }
    if (light.shape == LightShape::Spot && pane.across != 0)
        light.rotation = std::round(angleOf({pane.across, std::sqrt(1 - pane.across * pane.across) /
                                                              groundStretchOf(perspective)}));
    return light;
}

} // namespace duskline
