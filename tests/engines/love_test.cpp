#include "tests/package/commands.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto villageFile = DUSKLINE_SOURCE_DIR "/resources/samples/village/village.dusk";

/// Follows a game's own code. It prints the third frame as hex, and ends. So does an error.
constexpr auto ending = R"(
local draw, frames = love.draw or function() end, 0
function love.draw()
    draw()
    frames = frames + 1
    if frames == 3 then
        love.graphics.captureScreenshot(function(image)
            print("PNG " .. love.data.encode("string", "hex", image:encode("png")))
            love.event.quit()
        end)
    end
end)";
constexpr auto greenSquare = R"("size": [64, 64], "background": "#00ff00")";
constexpr auto opening = "function love.errorhandler(cause) print(debug.traceback(cause)) end\n";

} // namespace

class LoveTest : public QObject {
    Q_OBJECT

    QString exported(const QString& source, const std::string& folder) {
        return failureOf(DUSKLINE_BIN_DIR "/duskline",
                         {"export", source, "-o", scratch_.qtPath(folder), "--for", "love"});
    }

    Image rendered(const QStringList& options = {}) {
        failureOf(DUSKLINE_BIN_DIR "/duskline",
                  QStringList{"render", villageFile, "-o", scratch_.qtPath("render.png")} +
                      options);
        return loadImage(scratch_.path("render.png"));
    }

    /// Throws with what LÖVE has printed, unless it comes to its third frame.
    Image shownBy(const std::string& code, const std::string& folder = "game") {
        scratch_.write(folder + "/main.lua", opening + code + ending);
        const QString output = outputOf("love", {scratch_.qtPath(folder)});
        const QString hex = QRegularExpression("PNG (\\w+)").match(output).captured(1);
        if (hex.isEmpty() || output.startsWith("failed"))
            throw std::runtime_error(output.left(2000).toStdString());
        return decodeImage(QByteArray::fromHex(hex.toLatin1()).toStdString(), "screen.png");
    }

    static constexpr auto village = R"(local duskline = require("duskline")
        local world = duskline.newWorld("levels/village.dusk")
        )";
    Scratch scratch_;
    std::string starter_;

private slots:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", scratch_.qtPath("data").toUtf8());
        QCOMPARE(exported(villageFile, "game"), "");
        starter_ = scratch_.read("game/main.lua");
        scratch_.write("game/hero.png", filled(20, 40, {255, 0, 255, 255}));
    }

    void theExportShowsWhatRenderDoes() {
        QCOMPARE_LE(worstDifference(shownBy(starter_), rendered()), 3);
    }

    void aCanvasAndATransformAreFollowed() {
        QCOMPARE_LE(worstDifference(shownBy(village + std::string(R"(
            local canvas = love.graphics.newCanvas(1280, 720, { msaa = 4 })
            function love.draw()
                love.graphics.setCanvas(canvas)
                love.graphics.translate(1280, 720)
                love.graphics.rotate(math.pi)
                love.graphics.scale(2)
                love.graphics.translate(-300, -200)
                world:draw()
                love.graphics.reset()
                love.graphics.draw(canvas, 1280, 720, math.pi)
            end)")),
                                    rendered({"--view", "300,200,640,360", "--scale", "2"})),
                    3);
    }

    // The scene has no art, so all that shows is LÖVE's own.
    void lovesOwnDrawingIsRightBeforeAndAfter() {
        scratch_.write("game/levels/clear.dusk",
                       sceneText(R"("bloom": {"strength": 1}, "perspective": "three_quarter")",
                                 R"({"type": "light"})"));
        const std::string game = R"(local duskline = require("duskline")
            local world = duskline.newWorld("levels/clear.dusk")
            local image = love.graphics.newImage("hero.png")
            local shader = love.graphics.newShader("vec4 effect(vec4 c, Image t, vec2 uv, vec2 p) { return Texel(t, uv).grba * c; }")
            function love.draw()
                love.graphics.setShader(shader)
                love.graphics.setBlendMode("add")
                love.graphics.setColor(1, 0.8, 1, 0.7)
                love.graphics.setScissor(20, 20, 600, 400)
                love.graphics.draw(image, 10, 10, 0.1, 9)
                love.graphics.print("Before", 300, 50)
                if drawsOurs then
                    duskline.setCharacters({ { texture = image, x = -500, y = 0 } })
                    world:draw()
                end
                love.graphics.draw(image, 100, 200, -0.3, 9)
                love.graphics.print("After", 300, 80)
                love.graphics.circle("line", 500, 380, 90)
            end)";
        const Image alone = shownBy(game);
        QCOMPARE(worstDifference(shownBy("drawsOurs = true " + game), alone), 0);
        QCOMPARE_GT(pixelAt(alone, 60, 100)[1], 100);
    }

    void aCharacterIsDrawnAlsoAfterANewWindowMode() {
        const Image shown = shownBy(village + std::string(R"(
            local image = love.graphics.newImage("hero.png")
            local quad = love.graphics.newQuad(0, 0, 10, 40, image)
            world:setHour(12)
            function love.draw()
                duskline.setCharacters({ { texture = image, quad = quad, x = 600, y = 640, sx = 2, sy = 1 } })
                world:draw()
            end
            love.draw()
            love.window.close()
            love.window.setMode(1280, 720, { msaa = 2 }))"));
        QCOMPARE_GT(pixelAt(shown, 592, 610)[0] - pixelAt(shown, 592, 610)[1], 100);
        QCOMPARE_LT(pixelAt(shown, 612, 610)[2] - pixelAt(shown, 612, 610)[1], 0);
    }

    void valuesAndErrorsCrossOver() {
        shownBy(village + std::string(R"(
            local lamp = world:addLight(3, 4, "Torch")
            world:set(lamp, "color", { 1, 0, 0 })
            world:set(lamp, "shadows", false)
            world:setCustom(lamp, "lit", false)
            world:setTag(lamp, "mine")
            assert(world:get(lamp, "color")[2] == 0 and world:get(lamp, "position")[2] == 4)
            assert(world:get(lamp, "shadows") == false and world:getCustom(lamp, "lit") == false)
            assert(world:getTagged("mine")[1] == lamp and world:find("Nobody") == nil)
            assert(#world:getKeys(nil, "sky.night") > 2 and world:getCustom(lamp, "none") == nil)
            world:setHour(18)
            world:setDayLength(24)
            assert(world:update(2)[1] == "dusk" and world:getHour() == 20 and world:getDayLength() == 24)
            for _ = 1, 2000 do world:set(lamp, "cookie", "") end
            world:set(lamp, "cookie", "../hero.png")
            assert(select(2, pcall(world.set, world, lamp, "colour", 1)):find('no property "colour"'))
            assert(select(2, pcall(duskline.newWorld, "gone.dusk")):find("gone.dusk")))"));
    }

    void theGuidesCodeRuns() {
        const QStringList blocks = codeIn("docs/love.md", "lua");
        QCOMPARE(blocks.size(), 3);
        for (const QString& block : blocks)
            shownBy(block.toStdString());
    }

    void aProjectRunsAndItsNamesStayText() {
        const QString project = scratch_.qtPath("game.duskproject");
        QCOMPARE(failureOf(DUSKLINE_BIN_DIR "/duskline",
                           {"import", QString::fromStdString(writeTwoTowns(scratch_).string()),
                            "-o", project}),
                 "");
        QCOMPARE(exported(project, "towns"), "");
        const Image town = shownBy(scratch_.read("towns/main.lua") + R"(
            local project = duskline.newProject("levels/game.duskproject")
            local east = project:newWorld("east")
            local ground = east:findLayer("A")
            assert(#project:getLevels() == 2 and east:getTile(ground, 8, 8) == "tiles")
            east:setTile(ground, 8, 8, nil)
            assert(east:getTile(ground, 8, 8) == nil))",
                                   "towns");
        QCOMPARE(std::pair(town.width, town.height), std::pair(384, 256));

        scratch_.write("a\" .. os.exit(3) .. \".dusk", sceneText(greenSquare));
        QCOMPARE(exported(scratch_.qtPath("a\" .. os.exit(3) .. \".dusk"), "odd"), "");
        QCOMPARE(pixelAt(shownBy(scratch_.read("odd/main.lua"), "odd"), 9, 9),
                 (Rgba{0, 255, 0, 255}));
    }

    void anExportLeavesAGameOfOnesOwnAlone() {
        scratch_.write("own/main.lua", "-- Mine");
        QCOMPARE(exported(villageFile, "own"), "");
        QCOMPARE(scratch_.read("own/main.lua"), "-- Mine");
        QVERIFY(!exists(scratch_.path("own/conf.lua")) &&
                exists(scratch_.path("own/duskline/init.lua")));
    }
};

DUSKLINE_SUITE("love", LoveTest, QCoreApplication)
#include "love_test.moc"
