#include "tests/benchmarks/game_scenes.h"

#include "base/files.h"
#include "base/geometry.h"
#include "tests/support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace duskline::test {

namespace {

constexpr int levelWidth = 1600;
constexpr int levelHeight = 720;

struct Game {
    const char* name = "";
    int props = 0;
    int lights = 0;
    std::pair<int, int> radius;
    int sparks = 0;
    bool shadows = true;
    bool normalMaps = false;
};

constexpr std::array<Game, 4> games{{{"camp", 60, 6, {100, 220}},
                                     {"town", 180, 30, {70, 180}, 20},
                                     {"crypt", 120, 20, {120, 240}, 10, true, true},
                                     {"festival", 180, 160, {30, 90}, 60, false}}};

class GameWriter {
public:
    GameWriter(const Game& game, std::filesystem::path folder, Dice& dice)
        : game_(game), folder_(std::move(folder)), dice_(dice) {}

    std::filesystem::path write() {
        addSprite(art("ground", levelWidth, levelHeight, true), {levelWidth / 2, levelHeight / 2});
        std::array<QString, 8> kinds;
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const int width = 2 * between(20, 60);
            kinds[i] = art(std::to_string(i), width, 2 * between(24, 70), false);
        }
        std::vector<Place> places(about(game_.props));
        std::ranges::generate(places, [&] { return anyPlace(); });
        std::ranges::stable_sort(places, {}, &Place::second);
        for (const Place& place : places) {
            addSprite(kinds.at(dice_.below(kinds.size())), place);
            if (game_.shadows)
                addFootprint(place);
        }
        for (std::size_t left = about(game_.lights); left > 0; --left)
            addLight(between(game_.radius.first, game_.radius.second), game_.shadows);
        for (std::size_t left = about(game_.sparks); left > 0; --left)
            addLight(between(8, 20), false);

        const QJsonObject scene{
            {"format", "duskline"},
            {"version", 1},
            {"size", QJsonArray{levelWidth, levelHeight}},
            {"sky", QJsonObject{{"ambient", "#262640"}}},
            {"layers", QJsonArray{QJsonObject{{"name", "World"}, {"objects", objects_}}}}};
        std::filesystem::path file = folder_ / (game_.name + std::string(".dusk"));
        writeFileAtomically(file, QJsonDocument(scene).toJson().toStdString());
        return file;
    }

private:
    using Place = std::pair<int, int>;

    int between(int least, int most) {
        return least + int(dice_.below(std::size_t(most - least) + 1));
    }
    std::size_t about(int count) {
        return std::size_t(std::lround(count * dice_.between(0.8, 1.2)));
    }
    Place anyPlace() { return {between(0, levelWidth - 1), between(0, levelHeight - 1)}; }

    /// A textured ellipse or, if it is solid, a rectangle.
    QString art(const std::string& kind, int width, int height, bool isSolid) {
        const std::string name = game_.name + ('-' + kind);
        const std::array color{between(120, 200), between(120, 200), between(120, 200)};
        const auto colorAt = [&](int x, int y) {
            const auto grain = int(25 * std::sin(x / 5.0) * std::sin(y / 7.0));
            const double inside = (1 - length({2.0 * x / width - 1, 2.0 * y / height - 1})) *
                                  std::min(width, height) / 2;
            return Rgba{color[0] + grain, color[1] + grain, color[2] + grain,
                        isSolid ? 255 : int(255 * std::clamp(inside, 0.0, 1.0))};
        };
        const auto normalAt = [](int x, int y) {
            const Vec2 slope = Vec2{std::cos(x / 5.0), std::cos(y / 7.0)} * 0.4;
            const double scale = 127 / std::sqrt(1 + dot(slope, slope));
            return Rgba{int(128 + slope.x * scale), int(128 + slope.y * scale), int(128 + scale),
                        255};
        };
        savePng(paint(width, height, colorAt), folder_ / (name + ".png"));
        if (game_.normalMaps)
            savePng(paint(width, height, normalAt), folder_ / (name + "_n.png"));
        return QString::fromStdString(name + ".png");
    }

    void addSprite(const QString& image, Place place) {
        objects_ << QJsonObject{{"type", "sprite"},
                                {"image", image},
                                {"position", QJsonArray{place.first, place.second}},
                                {"filter", "linear"}};
    }

    void addFootprint(Place place) {
        const Vec2 centre{double(place.first), double(place.second)};
        const Vec2 half{double(between(6, 18)), double(between(5, 12))};
        QJsonArray points;
        for (const Vec2 corner : Rect{centre - half, centre + half}.corners())
            points << QJsonArray{corner.x, corner.y};
        objects_ << QJsonObject{{"type", "occluder"}, {"points", points}};
    }

    void addLight(int radius, bool shadows) {
        constexpr std::array colors{"#ffb266", "#ffd9a0", "#ff9955", "#88bbff"};
        const Place place = anyPlace();
        objects_ << QJsonObject{{"type", "light"},
                                {"position", QJsonArray{place.first, place.second}},
                                {"color", colors.at(dice_.below(colors.size()))},
                                {"glare", 0},
                                {"fade", radius},
                                {"shadows", shadows}};
    }

    const Game& game_;
    std::filesystem::path folder_;
    Dice& dice_;
    QJsonArray objects_;
};

} // namespace

std::vector<std::filesystem::path> writeGameScenes(const std::filesystem::path& folder,
                                                   unsigned seed) {
    Dice dice(seed);
    std::vector<std::filesystem::path> files(games.size());
    std::ranges::transform(games, files.begin(), [&](const Game& game) {
        return GameWriter(game, folder, dice).write();
    });
    return files;
}

} // namespace duskline::test
