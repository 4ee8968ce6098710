#include "base/files.h"
#include "scene/value_text.h"
#include "tests/support/host_texture.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

// Levels that mix every feature by chance, and a game that changes them by chance. What one
// renderer has kept from earlier frames must never show beside another that keeps nothing.
using namespace duskline;
using namespace duskline::test;

namespace {

/// A property, and some values of it as JSON. The first is the likeliest.
struct Choice {
    std::string key;
    std::vector<std::string> values;
};

std::vector<Choice> choicesFor(std::string_view type) {
    const std::string triangle = "[[-40, -20], [50, -30], [10, 45]]";
    const std::string room = "[[-90, -60], [80, -60], [80, 70], [-90, 70]]";
    if (type == "light")
        return {{"color", {R"("#ff9040")", R"("#4080ff")", R"("#30ff60")", R"("#ffffff")"}},
                {"intensity", {"0.7", "0.3", "1", "-0.5"}},
                {"glare", {"16", "0", "50", "70"}},
                {"fade", {"60", "12", "30", "160"}},
                {"shape", {R"("point")", R"("spot")", R"("line")", R"("polygon")"}},
                {"points", {triangle}},
                {"length", {"40", "120"}},
                {"rotation", {"20", "135", "270"}},
                {"falloff", {R"("smooth")", R"("linear")", R"("inverse_square")"}},
                {"cookie", {R"("")", R"("")", R"("bars.png")"}},
                {"tint", {"0", "0.6"}},
                {"height", {"32", "10", "90"}},
                {"source_radius", {"4", "12"}},
                {"shadows", {"true", "true", "false"}},
                {"beam", {"0", "0", "0.4"}},
                {"animation", {R"({"type": "flicker"})", R"({"type": "none"})"}}};
    if (type == "occluder")
        return {{"shape", {R"("box")", R"("circle")", R"("wall")"}},
                {"points", {triangle}},
                {"size", {"[24, 12]", "[90, 2]", "[50, 50]"}},
                {"rotation", {"0", "33"}},
                {"height", {"10000000", "14", "60"}},
                {"light_depth", {"48", "0"}},
                {"passes", {R"("#000000")", R"("#000000")", R"("#ff4080")"}}};
    if (type == "sprite")
        return {{"image", {R"("post.png")", R"("bush.png")"}},
                {"stands", {"true", "false"}},
                {"scale", {"[1, 1]", "[2, 2]", "[1.3, 3]"}},
                {"filter", {R"("nearest")", R"("linear")"}},
                {"flip_x", {"false", "true"}},
                {"sway", {"0", "0", "1"}}};
    if (type == "zone")
        return {
            {"points", {room, triangle}}, {"feather", {"32", "0"}}, {"roofed", {"true", "false"}}};
    return {{"points", {room, triangle}}, {"color", {R"("#3060a0c0")"}}};
}

class RandomGame {
public:
    RandomGame(Studio& studio, unsigned seed) : dice_(seed), file_(levelIn(studio)), world_(file_) {
        camera_ = {world_.size() / 2, std::array{1.0, 1.0, 2.0, 0.7, 1.37}.at(dice_.below(5))};
        hero_ = camera_.centre;
        world_.setHour(std::array{23.0, 9.0, 17.5}.at(dice_.below(3)));
    }

    [[nodiscard]] const World& world() const { return world_; }
    /// The same from a saved game, with nothing worked out yet.
    [[nodiscard]] World restored() {
        World world(file_);
        (void)world.restore(world_.save());
        return world;
    }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    [[nodiscard]] Vec2 hero() const { return hero_; }

    void step() {
        world_.advance(1.0 / 30);
        const Vec2 way = direction(dice_.between(0, 360));
        camera_.centre = camera_.centre + way * dice_.between(0, 24);
        hero_ = hero_ - way * 6;
        const std::string type = types.at(dice_.below(types.size()));
        const std::vector<Handle> some = world_.objects(type);
        const std::size_t change = dice_.below(12);
        if (change >= 8) {
            changeTheWhole(change - 8);
            return;
        }
        if (some.empty() || change == 0) {
            world_.add(objectOf(type));
            return;
        }
        const Handle one = some[dice_.below(some.size())];
        if (change == 1)
            world_.remove(one);
        else if (change == 2)
            world_.skipHours(0.02);
        else if (change < 5)
            world_.setPosition(one, world_.position(one) + way * 9);
        else
            setSomethingOf(one, type);
    }

private:
    static constexpr std::array types{"light",    "light",  "light",  "light", "occluder",
                                      "occluder", "sprite", "sprite", "zone",  "water"};

    void changeTheWhole(std::size_t change) {
        const std::vector<Handle> layers = world_.objects("tiles");
        if (change == 0) {
            camera_.rotation = dice_.below(3) == 0 ? 20 : 0;
        } else if (change == 1) {
            const std::array<std::pair<const char*, double>, 8> numbers{{{"sun.softness", 12},
                                                                         {"sun.wall_height", 90},
                                                                         {"sky.bounce", 1},
                                                                         {"sky.shafts", 1},
                                                                         {"weather.fog", 0.5},
                                                                         {"weather.clouds", 1},
                                                                         {"weather.snow", 1},
                                                                         {"bloom.strength", 1}}};
            const auto [key, most] = numbers.at(dice_.below(numbers.size()));
            world_.set({}, key, most * double(dice_.below(3)) / 2);
        } else if (!layers.empty()) {
            const Handle layer = layers[dice_.below(layers.size())];
            const std::optional<SheetTile> tile = world_.tileAt(layer, anyPlace());
            world_.setTile(layer, anyPlace(), tile);
        }
    }
    Vec2 anyPlace() {
        const double x = std::round(camera_.centre.x + dice_.between(-300, 300));
        return {x, std::round(camera_.centre.y + dice_.between(-190, 190))};
    }
    std::string oneOf(const std::vector<std::string>& values) {
        return dice_.below(3) == 0 ? values.front() : values[dice_.below(values.size())];
    }
    std::string membersOf(const std::vector<Choice>& choices) {
        std::string text;
        for (const auto& [key, values] : choices)
            text += (text.empty() ? "\"" : ", \"") + key + "\": " + oneOf(values);
        return text;
    }
    std::string objectOf(const std::string& type) {
        std::vector<Choice> choices = choicesFor(type);
        // Some features change how all of a map is drawn, so each level leaves some out.
        std::erase_if(choices, [&](const Choice& choice) { return unused_.contains(choice.key); });
        const std::string place = formatPlain(anyPlace());
        return R"({"type": ")" + type + R"(", "position": )" + place + ", " + membersOf(choices) +
               "}";
    }
    void setSomethingOf(Handle one, const std::string& type) {
        const std::vector<Choice> choices = choicesFor(type);
        const std::string& key = choices[dice_.below(choices.size())].key;
        if (key == "animation" || key == "points")
            return;
        const Handle model = world_.add(objectOf(type));
        world_.set(one, key, world_.get(model, key));
        world_.remove(model);
    }

    std::filesystem::path levelIn(Studio& studio) {
        studio.write("post.png", filled(14, 36, {220, 200, 170, 255}));
        studio.write("bush.png", paint(40, 40, [](int x, int y) {
                         return length({x - 19.5, y - 19.5}) < 19 ? Rgba{90, 200, 90, 255} : Rgba();
                     }));
        studio.write("bars.png", paint(16, 16, [](int x, int) {
                         return x % 4 < 2 ? Rgba{255, 255, 255, 255} : Rgba{60, 20, 20, 255};
                     }));
        if (dice_.below(3) == 0)
            studio.write("bush_n.png", filled(40, 40, {190, 100, 220, 255}));
        for (const char* key : {"passes", "cookie", "tint", "beam", "intensity", "falloff"})
            if (dice_.below(2) == 0)
                unused_.insert(key);
        if (dice_.below(3) == 0) {
            const std::array samples{"harbour/harbour-lit", "mine/mine", "keep/keep-lit",
                                     "village/village"};
            const std::filesystem::path sample =
                pathFromUtf8(std::string(DUSKLINE_SOURCE_DIR "/resources/samples/") +
                             samples.at(dice_.below(samples.size())) + ".dusk");
            std::filesystem::copy(sample.parent_path(), studio.path(""),
                                  std::filesystem::copy_options::recursive);
            return studio.path("") / sample.filename();
        }
        const std::string settings = membersOf(
            {{"perspective",
              {R"("top_down")", R"("three_quarter")", R"("isometric")", R"("side")"}},
             {"pixel_art", {"{}", R"({"enabled": true})"}},
             {"sky",
              {R"({"ambient": "#505060"})", R"({"ambient": "#505060", "combine": "brightest"})",
               R"({"ambient": "#505060", "bounce": 1})"}},
             {"weather", {"{}", R"({"rain": 0.6, "clouds": 0.4})", R"({"fog": 0.4})"}}});
        std::string objects = objectOf("light");
        for (std::size_t left = 20 + dice_.below(40); left > 0; --left)
            objects += ", " + objectOf(types.at(dice_.below(types.size() - (left > 6 ? 2 : 0))));
        return studio.write(
            "level.dusk",
            sceneText(R"("size": [640, 400], "background": "#ffffff", "sun": {"enabled": true},
                         "moon": {"enabled": true}, )" +
                          QString::fromStdString(settings),
                      QString::fromStdString(objects)));
    }

    Dice dice_;
    std::set<std::string> unused_;
    Camera camera_{{320, 200}};
    Vec2 hero_;
    std::filesystem::path file_;
    World world_;
};

} // namespace

class RandomLevelsTest : public QObject {
    Q_OBJECT

private slots:
    void whatIsKeptNeverShows_data() {
        QTest::addColumn<unsigned>("seed");
        const auto first = unsigned(qEnvironmentVariableIntValue("DUSKLINE_FIRST_SEED"));
        const auto count = unsigned(std::max(qEnvironmentVariableIntValue("DUSKLINE_SEEDS"), 3));
        for (unsigned seed = first; seed < first + count; ++seed)
            QTest::addRow("%u", seed) << seed;
    }
    void whatIsKeptNeverShows() {
        QFETCH(unsigned, seed);
        Studio studio;
        RandomGame game(studio, seed);
        Renderer forgetful(HeadlessContext::loader());
        const gl::Texture sheet = uploaded(studio, filled(12, 30, {200, 40, 40, 255}));
        const auto drawn = [&](Renderer& renderer, const World& world, const Camera& camera,
                               Technique technique) {
            const Character hero{{sheet.name()}, {}, {12, 30}, game.hero()};
            renderer.setCharacters({&hero, 1});
            renderer.draw(world, camera, studio.canvas.clear(400, 240),
                          {testedQuality(), technique});
            return studio.canvas.read();
        };
        Dice dice(seed);
        if (dice.below(8) == 0)
            studio.renderer.prepare(game.world(), game.camera(), studio.canvas.clear(400, 240));
        for (int frame = 0; frame < 24; ++frame) {
            game.step();
            const Camera& camera = game.camera();
            // A game may ask for other things between two frames.
            const std::size_t errand = dice.below(16);
            if (errand == 0)
                drawn(studio.renderer, game.world(), {game.hero(), camera.zoom},
                      Technique::Texture);
            else if (errand == 1)
                studio.renderer.updateLightField(game.world(), camera, {400, 240});
            else if (errand == 2)
                (void)studio.renderer.lightMap(game.world(), camera, 400, 240);
            const Image kept = drawn(studio.renderer, game.world(), camera, Technique::Texture);
            if (frame % 6 != 5)
                continue;
            // The grid keeps neither sums nor shadow masks, and a zoom spoils all other maps.
            const World restored = game.restored();
            drawn(forgetful, restored,
                  {.centre = camera.centre, .zoom = camera.zoom * 2.3, .rotation = camera.rotation},
                  Technique::Grid);
            const Image fresh = drawn(forgetful, restored, camera, Technique::Grid);
            // Bounce multiplies what rounding has done to the light.
            const double tolerance = std::get<double>(restored.get({}, "sky.bounce")) > 0 ? 12 : 3;
            QCOMPARE_LE(worstDifference(kept, fresh), tolerance);
        }
    }
};

DUSKLINE_SUITE("random_levels", RandomLevelsTest, QCoreApplication)
#include "random_levels_test.moc"
