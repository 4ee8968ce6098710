#include "exchange/bake/bake.h"

#include "base/files.h"
#include "base/packing.h"
#include "base/text.h"
#include "exchange/export/output_folder.h"
#include "image/codecs.h"
#include "scene/file/json_cursor.h"
#include "scene/value_text.h"

#include "exchange/messages.h"
#include <duskline/error.h>
#include <future>

namespace duskline {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view indexFormat = "duskline-bake";

/// The maps that the index being replaced names.
std::set<fs::path> mapsOfEarlierBake(const fs::path& index) {
    std::set<fs::path> maps;
    if (!isPresent(index))
        return maps;
    try {
        const std::string text = readFile(index, limits::sceneFileBytes);
        const JsonCursor::Source source{text, index};
        const Json json = parseJson(text, index);
        const JsonCursor root(json, source);
        root.requireFormat(indexFormat, 1, msg::aBake());
        root.forEachIn("hours", [&](const JsonCursor& hour) {
            hour.forEachIn("tiles", [&](const JsonCursor& tile) {
                for (const char* key : {"light", "veil"})
                    maps.insert(pathFromUtf8(tile.textOr(key)).filename());
            });
        });
    } catch (const Error&) {
        failAt(index, msg::notFromBake());
    }
    return maps;
}

/// The maps of one bake. Unless it is kept, those that it has added go again.
class MapFolder {
public:
    explicit MapFolder(fs::path folder) : folder_(std::move(folder)) { createFolder(folder_); }
    ~MapFolder() {
        std::error_code stays;
        for (const fs::path& name : added_)
            fs::remove(folder_ / name, stays);
        if (fs::is_empty(folder_, stays) && !fs::is_symlink(folder_, stays))
            fs::remove(folder_, stays);
    }
    MapFolder(const MapFolder&) = delete;
    MapFolder& operator=(const MapFolder&) = delete;

    /// Gives the path for the index.
    std::string add(const std::string& stem, const Image& map) {
        const std::string bytes = encodePng(map, PngEffort::Quick);
        const fs::path name = stem + checksumSuffix(bytes) + ".png";
        if (writeUnlessThere(folder_ / name, bytes))
            added_.push_back(name);
        all_.insert(name);
        return toUtf8(folder_.filename() / name);
    }
    [[nodiscard]] std::size_t count() const { return all_.size(); }

    /// Removes those of `earlier` that are no longer needed, unless they have been changed.
    void keepInPlaceOf(const std::set<fs::path>& earlier) {
        added_.clear();
        std::error_code stays;
        for (const fs::path& name : earlier)
            if (!all_.contains(name) && fs::is_regular_file(folder_ / name, stays) &&
                toUtf8(name.stem())
                    .ends_with(checksumSuffix(readFile(folder_ / name, limits::imageFileBytes))))
                fs::remove(folder_ / name, stays);
    }

private:
    fs::path folder_;
    std::set<fs::path> all_;
    std::vector<fs::path> added_;
};

std::vector<View> tilesOf(const Rect& area, const BakeOptions& options, const fs::path& index) {
    constexpr double mostTexels = 0x1p33;
    const Vec2 texels{std::ceil(area.size().x * options.scale - 1e-6),
                      std::ceil(area.size().y * options.scale - 1e-6)};
    if (texels.x * texels.y > mostTexels)
        failAt(index, msg::bakeTooLarge(formatNumber(mostTexels)));
    const int side = options.tileSide;
    std::vector<View> tiles;
    for (int y = 0; y < texels.y; y += side)
        for (int x = 0; x < texels.x; x += side)
            tiles.push_back({area.min + Vec2{double(x), double(y)} / options.scale, options.scale,
                             std::min(side, int(texels.x) - x), std::min(side, int(texels.y) - y)});
    return tiles;
}

std::string formatArea(const Rect& area) {
    return formatNumbers({area.min.x, area.min.y, area.size().x, area.size().y});
}

bool isBlack(const Image& image) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4)
        if (image.rgba[i] + image.rgba[i + 1] + image.rgba[i + 2] > 0)
            return false;
    return true;
}

/// Such as "1930".
std::string clockName(double hour) {
    const long minutes = std::lround(hour * 60);
    return std::to_string(10000 + minutes / 60 * 100 + minutes % 60).substr(1);
}

} // namespace

BakeResult bakeScene(const BakeSource& source, const BakeOptions& options,
                     const fs::path& sceneFile, const fs::path& folder) {
    const fs::path name = sceneFile.stem();
    const fs::path index = folder / fs::path(name).concat(".light.json");
    const std::set<fs::path> earlier = mapsOfEarlierBake(index);
    const Ownership ownership(index, sceneFile, options.replace);
    const Rect area = options.area.value_or(source.scene.bounds());
    const std::vector<View> tiles = tilesOf(area, options, index);
    const std::vector<double> chosen =
        options.hours.empty() ? hoursWorthBaking(source, area) : options.hours;
    MapFolder maps(folder / fs::path(name).concat(".light"));

    double done = 0;
    BakeSource part = source;
    part.progress = [&](double share) {
        source.progress((done + share) / double(tiles.size() * chosen.size()));
    };
    std::vector<JsonParts> listed(chosen.size(), JsonParts(2));
    const auto store = [&](std::size_t hour, std::size_t place, const BakedTile& baked) {
        const std::string stem = clockName(chosen[hour]) + '-' + std::to_string(place);
        JsonParts tile;
        tile.add("area", formatArea(tiles[place].bounds()));
        tile.addText("light", maps.add(stem + "-light", baked.light));
        if (!isBlack(baked.veil))
            tile.addText("veil", maps.add(stem + "-veil", baked.veil));
        listed[hour].add(tile.asObject());
    };
    // A tile's hours share its painted art. One is encoded while the next is drawn.
    std::future<void> stored = std::async(std::launch::deferred, [] {});
    for (std::size_t place = 0; place < tiles.size(); ++place) {
        for (std::size_t hour = 0; hour < chosen.size(); ++hour, ++done) {
            BakedTile baked = bakeTile(part, options, tiles[place], chosen[hour]);
            stored.get();
            stored = std::async(std::launch::async, store, hour, place, std::move(baked));
        }
    }
    stored.get();

    JsonParts hours(1);
    for (std::size_t hour = 0; hour < chosen.size(); ++hour) {
        JsonParts entry;
        entry.add("hour", formatNumber(chosen[hour]));
        entry.add("tiles", listed[hour].asList());
        hours.add(entry.asObject());
    }
    JsonParts root(0);
    root.addText("format", indexFormat);
    root.add("version", "1");
    root.addText("blend", "art * light + veil");
    root.add("area", formatArea(area));
    root.add("scale", formatNumber(options.scale));
    root.add("bounce", formatNumber(options.bounce.value_or(
                           source.scene.environment.sky.bounce.at(chosen.front()))));
    root.add("hours", hours.asList());
    source.progress(1); // The last chance to cancel.
    ownership.claim();
    writeFileAtomically(index, root.asObject() + '\n');
    maps.keepInPlaceOf(earlier);
    return {index, maps.count()};
}

void writeBakeNotes(const fs::path& folder) {
    for (const char* name : {"baked-light.txt", "baked-light.frag"})
        if (!isPresent(folder / name))
            writeFileAtomically(folder / name, embeddedBakeFile(name));
}

} // namespace duskline
