#include "exchange/autolight/lamp_finder.h"

#include "base/files.h"
#include "frame/color_maths.h"
#include "scene/art_scale.h"
#include "scene/picks.h"
#include "scene/placement.h"
#include "scene/walk.h"

namespace duskline {

namespace {

/// Empty if the name suggests no light.
std::string_view presetNamedBy(std::string_view name) {
    if (hasWord(name,
                {"unlit", "off", "broken", "extinguished", "shadow", "spawn", "switch", "stop"}))
        return {};
    if (hasWord(name, {"window"}))
        return "Window";
    if (hasWord(name, {"campfire", "bonfire", "fireplace", "firepit", "hearth", "brazier", "forge",
                       "furnace"}))
        return "Campfire";
    if (hasWord(name, {"candle*", "candelabr*", "chandelier"}))
        return "Candle";
    if (hasWord(name, {"torch", "sconce", "fire", "flame", "lightsource"}))
        return "Torch";
    if (hasWord(name, {"lamp", "lamppost", "streetlamp", "streetlight", "lighthouse"}))
        return "Street lamp";
    if (hasWord(name, {"lantern", "light"}))
        return "Lantern";
    return hasWord(name, {"crystal"}) ? "Crystal" : "";
}

double lumaAt(const std::uint8_t* pixel) {
    return lumaOf({float(pixel[0]) / 255, float(pixel[1]) / 255, float(pixel[2]) / 255});
}

/// Glass is painted dark, or as the sky.
bool mayBeGlass(const std::uint8_t* pixel) {
    return pixel != nullptr && pixel[3] > 250 &&
           (pixel[2] + 12 >= pixel[0] || std::max({pixel[0], pixel[1], pixel[2]}) < 45) &&
           (lumaAt(pixel) < 0.3 || pixel[2] > pixel[0] + 25);
}

/// Dark glass is darker than its bars. Without that, dark bars would pass for the glass.
double contrastOf(const std::uint8_t* glass, const std::uint8_t* frame) {
    const double step = lumaAt(frame) - lumaAt(glass);
    return lumaAt(glass) < 0.4 ? step : std::abs(step);
}

/// Whether a pixel may be glass just inside a frame's top left corner. A flood fill is dear, and in
/// dark art nearly every pixel has the colour of glass.
bool mayStartPane(const PaintedTile& tile, int x, int y) {
    const std::uint8_t* glass = tile.pixelAt(x, y);
    if (!mayBeGlass(glass))
        return false;
    const auto isFramed = [&](int dx, int dy) {
        return std::ranges::any_of(std::array{1, 2, 3}, [&](int step) {
            const std::uint8_t* frame = tile.pixelAt(x + step * dx, y + step * dy);
            return frame != nullptr && frame[3] > 250 && contrastOf(glass, frame) > 0.1;
        });
    };
    return isFramed(-1, 0) && isFramed(0, -1) && mayBeGlass(tile.pixelAt(x, y + 1));
}

/// Whether pixels are a few panes of a window's size, with bars between them, in a frame that
/// stands out from them.
bool looksLikeWindow(const Silhouette& panes, const PaintedTile& tile, double cell, bool isNamed) {
    const Vec2 size = panes.box().size() / cell;
    const double fill = double(panes.area()) / (panes.width() * panes.height());
    if (size.x < 0.16 || size.y < 0.25 || size.x > 1.4 || size.y > 2 ||
        fill < (isNamed ? 0.25 : 0.33))
        return false;
    if (isNamed)
        return true;
    double step = 0;
    double edges = 0;
    int barred = 0;
    for (int x = panes.left(); x < panes.right(); ++x) {
        barred += panes.column(x).size() > 1 ? 1 : 0;
        for (const Silhouette::Run& run : panes.column(x)) {
            for (const auto& [in, out] :
                 {std::pair(run.top, run.top - 1), {run.bottom - 1, run.bottom}}) {
                const std::uint8_t* frame = tile.pixelAt(x, out);
                step +=
                    frame != nullptr && frame[3] > 250 ? contrastOf(tile.pixelAt(x, in), frame) : 0;
                edges += 1;
            }
        }
    }
    // Its sides are straight.
    const auto isFull = [&](int x) {
        int count = 0;
        for (const Silhouette::Run& run : panes.column(x))
            count += run.length();
        return count > 0.45 * panes.height();
    };
    return size.y > 0.75 * size.x && 2 * barred > panes.width() && step / edges > 0.1 &&
           (isFull(panes.left()) || isFull(panes.left() + 1)) &&
           (isFull(panes.right() - 1) || isFull(panes.right() - 2));
}

class LampFinder {
public:
    explicit LampFinder(const SceneView& sceneView)
        : sceneView_(sceneView), scene_(sceneView.scene), cell_(32 * scaleOfArt(scene_)) {
        forEachShown(scene_, [&](const Object& object, const Layer&) {
            if (const auto* light = std::get_if<Light>(&object); light && light->forEach.active)
                carriers_.emplace_back(light->forEach).layer = layerOf(light->forEach, scene_);
            else if (light != nullptr)
                placed_.push_back(light->position.at(sceneView.hour));
        });
    }

    std::vector<FoundLamp> run() {
        // From the front, so that of two tiles at one window it is the window's that gets the
        // light.
        for (std::size_t left = scene_.layers.size(); left > 0; --left) {
            const Layer* layer = &scene_.layers[left - 1];
            layer_ = layer->id;
            for (const Object& object : layer->objects) {
                if (!layer->visible || !layer->takesLamps() || !entityOf(object).visible)
                    continue;
                if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid)
                    lookAt(*tiles);
                else if (std::holds_alternative<Sprite>(object) ||
                         std::holds_alternative<Marker>(object))
                    lookAt(object);
            }
        }
        return std::move(found_);
    }

private:
    [[nodiscard]] bool isOfThisLayer(const Selector& selector) const {
        return selector.layer == sceneId || selector.layer == layer_;
    }

    void lookAt(const Tiles& tiles) {
        TilePainter painter(tiles.grid, sceneView_.assets.sheetArts());
        // One copy may be hidden, or on a wall that was taken for a roof.
        constexpr int mostLooks = 6;
        std::vector<int> looks(tiles.grid->stamps().size());
        std::vector<int> tries; // Flood fills, in proportion to the art.
        for (const Stamp& stamp : tiles.grid->stamps()) {
            const Sheet* sheet = findSheet(scene_.sheets, stamp.sheet);
            const Vec2 cells = sheet != nullptr ? sheet->sizeOf(stamp.tile) / cell_ : Vec2();
            tries.push_back(int(std::clamp(24 * cells.x * cells.y, 24.0, 400.0)));
        }
        for (const PlacedTile& tile : tiles.grid->tiles()) {
            const Stamp& stamp = tiles.grid->stamps()[tile.stamp];
            if (looks[tile.stamp] == mostLooks || tries[tile.stamp] == 0)
                continue;
            ++looks[tile.stamp];
            const auto picksIt = [&](const Selector& selector) {
                return isOfThisLayer(selector) &&
                       picksTile(selector, scene_.sheets, stamp.sheet, stamp.tile);
            };
            if (sceneView_.assets.artOf(stamp.sheet) != nullptr &&
                std::ranges::none_of(
                    found_, [&](const FoundLamp& lamp) { return picksIt(lamp.pane.copies); }) &&
                std::ranges::none_of(carriers_, picksIt))
                lookAt(tiles, tile, painter, tries[tile.stamp]);
        }
    }

    void lookAt(const Tiles& tiles, const PlacedTile& tile, TilePainter& painter, int& triesLeft) {
        const Stamp& stamp = tiles.grid->stamps()[tile.stamp];
        const Tile& described = findSheet(scene_.sheets, stamp.sheet)->tile(stamp.tile);
        const std::string own =
            presetNamedBy(described.className).empty() ? described.name : described.className;
        const bool hasOwnName = !presetNamedBy(own).empty();
        const std::string& subject = hasOwnName ? own : stamp.sheet;
        const std::string_view preset = presetNamedBy(subject);
        const auto piece =
            sceneView_.things ? sceneView_.things->pieceOfTile(tiles.id, tile) : std::nullopt;
        const MapThings::Thing* thing = piece ? &sceneView_.things->thingOf(*piece) : nullptr;
        const bool isInWall = thing != nullptr && thing->figure->form() == ThingShape::Block;
        if (preset.empty() && !isInWall)
            return;
        const PaintedTile painted(sceneView_, tiles, tile, painter);
        if (preset.empty() || preset == "Window") {
            addWindows(painted, tiles, isInWall ? thing : nullptr, preset.empty() ? "" : subject,
                       triesLeft);
        } else if (const Silhouette flame = painted.flame(); !flame.empty()) {
            found_.push_back({painted.paneOf(flame), preset, subject});
        } else if (hasOwnName) { // A tileset's name also covers the posts and the unlit ones.
            found_.push_back(
                {{.copies = {.active = true, .sheet = stamp.sheet, .tiles = {stamp.tile}},
                  .centre = {0, -std::round(painted.box().size().y / 5)}},
                 preset,
                 subject});
        }
    }

    void addWindows(const PaintedTile& tile, const Tiles& tiles, const MapThings::Thing* wall,
                    const std::string& subject, int& triesLeft) {
        const Affine frame = frameOf(tiles, 0);
        const Rect box = tile.box();
        std::vector<Silhouette> tried;
        for (auto y = int(box.min.y); y < box.max.y; y += 2) {
            for (auto x = int(box.min.x); x < box.max.x && triesLeft > 0; x += 2) {
                const Vec2 at = frame.map({x + 0.5, y + 0.5});
                const std::uint8_t* pixel = tile.pixelAt(x, y);
                if (!(subject.empty()
                          ? mayStartPane(tile, x, y)
                          : mayBeGlass(pixel) || (pixel != nullptr && isAflame(pixel))) ||
                    std::ranges::any_of(tried, [&](const Silhouette& s) { return s.has(x, y); }) ||
                    std::ranges::any_of(windows_,
                                        [&](const Rect& known) { return known.contains(at); }))
                    continue;
                if (subject.empty() && !isOnWall(*wall, at))
                    continue;
                --triesLeft;
                const Silhouette& panes = tried.emplace_back(tile.pixelsLike(x, y));
                const Rect window = frame.boundsOf(panes.box());
                // A window across two tiles belongs to the one that has its middle.
                if (panes.empty() || !box.moved({-0.25, -0.25}).contains(panes.box().centre()) ||
                    !isOwn(tile, panes) || !looksLikeWindow(panes, tile, cell_, !subject.empty()) ||
                    (subject.empty() && !isOnWall(*wall, {window.centre().x, window.max.y})))
                    continue;
                if (std::ranges::any_of(windows_,
                                        [&](const Rect& known) { return known.overlaps(window); }))
                    continue;
                windows_.push_back(window.grown(1));
                found_.push_back({tile.paneOf(panes), "Window", subject});
            }
        }
    }

    /// Not a neighbour's that lies over it, as on an isometric map.
    static bool isOwn(const PaintedTile& tile, const Silhouette& panes) {
        return tile.isSolidAt(panes.box().centre() - Vec2{0.25, 0.25});
    }

    [[nodiscard]] bool isOnWall(const MapThings::Thing& wall, Vec2 point) const {
        const Vec2 own = point - wall.box.min;
        const SurfacePoint surface = wall.figure->surfaceAt(int(own.x), int(own.y));
        const std::optional<std::uint32_t> top = sceneView_.things->pieceAt(point, true);
        return surface.height > 0.25 * cell_ && surface.upness < 0.9 && top &&
               &sceneView_.things->thingOf(*top) == &wall;
    }

    /// A sprite or a marker.
    void lookAt(const Object& object) {
        const auto* sprite = std::get_if<Sprite>(&object);
        std::string subject = classOf(object);
        Selector copies{.active = true, .className = subject};
        if (sprite != nullptr && presetNamedBy(subject).empty()) {
            copies = copiesOf(*sprite, scene_.sheets);
            const Sheet* sheet = findSheet(scene_.sheets, sprite->sheet);
            const std::string own = sheet != nullptr && !copies.tiles.empty()
                                        ? sheet->tile(*copies.tiles.begin()).className
                                        : "";
            for (const std::string& name :
                 {toUtf8(pathFromUtf8(sprite->image).stem()), sprite->frame, own, sprite->name})
                subject = presetNamedBy(name).empty() ? subject : name;
        }
        const std::string_view preset = presetNamedBy(subject);
        const InstanceAnchor anchor =
            instanceAnchorOf(object, sceneView_).value_or(InstanceAnchor());
        const Rect box = Rect{anchor.size / -2, anchor.size / 2}.moved(anchor.pose.origin);
        if (preset.empty() ||
            std::ranges::any_of(carriers_,
                                [&](const Selector& selector) {
                                    return isOfThisLayer(selector) &&
                                           picks(selector, scene_.sheets, object);
                                }) ||
            std::ranges::any_of(found_,
                                [&](const FoundLamp& lamp) {
                                    return picks(lamp.pane.copies, scene_.sheets, object);
                                }) ||
            std::ranges::any_of(placed_,
                                [&](Vec2 at) { return box.grown(cell_ / 2).contains(at); }))
            return;
        const Silhouette flame =
            sprite != nullptr ? PaintedSprite(sceneView_, *sprite).flame() : Silhouette();
        Pane pane = flame.empty() ? Pane{copies} : PaintedSprite(sceneView_, *sprite).paneOf(flame);
        found_.push_back({std::move(pane), preset, subject});
    }

    const SceneView& sceneView_;
    const Scene& scene_;
    const double cell_;
    Id layer_ = sceneId; ///< The one that is being looked at.
    std::vector<Selector> carriers_;
    std::vector<Vec2> placed_;
    std::vector<Rect> windows_;
    std::vector<FoundLamp> found_;
};

} // namespace

std::vector<FoundLamp> findLamps(const SceneView& sceneView) {
    return LampFinder(sceneView).run();
}

} // namespace duskline
