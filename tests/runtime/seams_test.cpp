#include "tests/support/studio.h"
#include "tests/support/suite.h"

// Two levels side by side must look like one scene that has what both have.
using namespace duskline;
using namespace duskline::test;

class SeamsTest : public QObject {
    Q_OBJECT

    struct Piece {
        Vec2 position; ///< In the world.
        QString members;
    };
    using Pieces = std::vector<Piece>;
    static constexpr Vec2 half{256, 192};

    static QString objectsOf(const Pieces& pieces, double left, double right) {
        QStringList all;
        for (const Piece& piece : pieces)
            if (piece.position.x >= left && piece.position.x < right)
                all << QString(R"({"position": [%1, %2], %3})")
                           .arg(piece.position.x - left)
                           .arg(piece.position.y)
                           .arg(piece.members);
        return all.join(", ");
    }

    /// The most by which the levels, each drawn alone, differ from the whole.
    double seamOf(Pieces pieces, const QString& day, double hour, bool areNeighbours = true) {
        studio_.write("floor.png", filled(int(half.x), int(half.y), {200, 200, 200, 255}));
        studio_.write("post.png", filled(16, 64, {160, 90, 40, 255}));
        for (const double x : {half.x / 2, half.x * 1.5})
            pieces.insert(pieces.begin(),
                          {{x, half.y / 2}, R"("type": "sprite", "image": "floor.png")"});
        const Shot shot{.time = 3.5, .hour = hour};
        const Image whole = studio_.draw(
            sceneText(R"("size": [512, 192], )" + day, objectsOf(pieces, 0, 512)), shot);
        studio_.write("game.duskproject",
                      QString(R"({"format": "duskline-project", "days": {"day": {%1}}, "levels": [
            {"name": "0", "scene": "0.dusk", "world": "w", "size": [256, 192]},
            {"name": "1", "scene": "1.dusk", %2"size": [256, 192]}]})")
                          .arg(day, areNeighbours ? R"("world": "w", "position": [256, 0], )" : "")
                          .toStdString());
        for (const int side : {0, 1})
            studio_.write(
                std::to_string(side) + ".dusk",
                sceneText(
                    R"("size": [256, 192], "project": {"file": "game.duskproject", "day": "day"})",
                    objectsOf(pieces, side * half.x, (side + 1) * half.x)));
        Project project(studio_.path("game.duskproject"));
        double worst = 0;
        for (const int side : {0, 1}) {
            World level = project.load(std::to_string(side));
            const Image part = paint(int(half.x), int(half.y), [&](int x, int y) {
                return pixelAt(whole, x + side * int(half.x), y);
            });
            worst = std::max(worst, worstDifference(studio_.draw(level, shot), part));
        }
        return worst;
    }

    static Piece box(Vec2 centre, Vec2 size) {
        return {centre, QString(R"("type": "occluder", "shape": "box", "size": [%1, %2])")
                            .arg(size.x)
                            .arg(size.y)};
    }
    static Piece lamp(Vec2 position) {
        return {position,
                R"("type": "light", "color": "#ffc080", "fade": 170, "halo": {"strength": 0.5})"};
    }
    static Piece post(Vec2 position) {
        return {position, R"("type": "sprite", "image": "post.png", "stands": true)"};
    }

    void verifyNoSeam(const Pieces& pieces, const QString& day, double hour) {
        QCOMPARE_LE(seamOf(pieces, day, hour), 3);
        QCOMPARE_GT(seamOf(pieces, day, hour, false), 12);
    }

    Studio studio_;
    const QString night_ = R"("sky": {"night": "#000010e0"})";

private slots:
    void lampsAndTheirShadowsCross() {
        verifyNoSeam({lamp({210, 60}), box({236, 70}, {10, 24}), lamp({330, 150}),
                      box({280, 40}, {12, 12}), box({270, 140}, {8, 20})},
                     night_, 22);
    }

    void theSunsShadowsCross() {
        for (const double hour : {7.0, 17.0})
            verifyNoSeam({box({240, 50}, {20, 20}), box({272, 130}, {20, 20})},
                         R"("sun": {"enabled": true})", hour);
    }

    void thoseOfThingsThatStandCross() {
        const Pieces pieces{post({236, 50}), post({276, 130}), lamp({200, 100})};
        for (const double hour : {7.0, 17.0})
            verifyNoSeam(pieces, R"("perspective": "three_quarter", "sun": {"enabled": true})",
                         hour);
        verifyNoSeam(pieces, R"("perspective": "three_quarter", )" + night_, 22);
    }

    void daylightEntersACaveFromTheNextLevel() {
        // A floor under both, and a roof over the right one alone.
        const Pieces cave{box({128, 176}, {256, 32}), box({384, 176}, {256, 32}),
                          box({384, 48}, {256, 32}), box({504, 112}, {16, 96}),
                          box({200, 140}, {16, 40})};
        for (const double hour : {8.0, 12.0, 16.0})
            verifyNoSeam(cave, R"("perspective": "side", "sun": {"enabled": true})", hour);
    }

    void weatherGoesOnOverTheBorder() {
        verifyNoSeam(
            {},
            R"("sun": {"enabled": true}, "weather": {"clouds": 0.5, "rain": 0.6, "snow": 0.3, "fog": 0.3, "wind": 20})",
            12);
    }
};

DUSKLINE_SUITE("seams", SeamsTest, QCoreApplication)
#include "seams_test.moc"
