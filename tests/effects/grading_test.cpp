#include "image/color_table.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// Colour look-up tables.
class GradingTest : public QObject {
    Q_OBJECT

    /// From 0 to 1. It mixes the channels and bends one, so a table that is read in the wrong order
    /// shows.
    static Rgb look(Rgb c) { return {c[2], 1 - c[0], 0.5 * (c[1] * c[1] + c[0])}; }

    static std::string cubeOf(int side, const char* lineEnd = "\n") {
        QString text =
            QString("# a look%2TITLE \"a look\"%2LUT_3D_SIZE %1%2%2").arg(side).arg(lineEnd);
        for (int i = 0; i < side * side * side; ++i) {
            const auto [green, blue] = std::pair(i / side % side, i / side / side);
            const Rgb out =
                look({i % side / (side - 1.0), green / (side - 1.0), blue / (side - 1.0)});
            text += QString("%1 %2\t%3%4").arg(out[0]).arg(out[1]).arg(out[2]).arg(lineEnd);
        }
        return text.toStdString();
    }
    static Image graded(const Image& picture) {
        return paint(picture.width, picture.height, [&](int x, int y) {
            const Rgba in = pixelAt(picture, x, y);
            const Rgb out = look({in[0] / 255.0, in[1] / 255.0, in[2] / 255.0});
            return Rgba{int(std::lround(out[0] * 255)), int(std::lround(out[1] * 255)),
                        int(std::lround(out[2] * 255)), 255};
        });
    }
    double errorWith(const QString& object, double strength, const Shot& shot = {}) {
        const Image picture = studio_.drawOnFloor(
            R"({"type": "sprite", "image": "art.png", "origin": [0, 0]}, )" + object, shot,
            R"("sky": {})");
        const Image whole = graded(art_);
        return worstDifference(picture, [&](Vec2 at) {
            Rgb mixed{};
            for (std::size_t c = 0; c < 3; ++c)
                mixed[c] = std::lerp(double(pixelAt(art_, int(at.x), int(at.y))[c]),
                                     double(pixelAt(whole, int(at.x), int(at.y))[c]), strength);
            return mixed;
        });
    }

    Studio studio_;
    Image art_ = noise(240, 160);

private slots:
    void initTestCase() {
        studio_.write("art.png", art_);
        studio_.write("look.cube", cubeOf(17));
    }

    void everyKindOfTableGivesItsFormula() {
        studio_.write("windows.CUBE", "\xef\xbb\xbf" + cubeOf(33, "\r\n"));
        studio_.write("strip.png", graded(neutralTable(16)));
        studio_.write("view.png", graded(withNeutralTable(noise(700, 90))));
        for (const char* file : {"look.cube", "windows.CUBE", "strip.png", "view.png"})
            QCOMPARE_LE(errorWith(QString(R"({"type": "lut", "image": "%1"})").arg(file), 1), 3);
        studio_.write("neutral.png", withNeutralTable(art_));
        QCOMPARE_LE(errorWith(R"({"type": "lut", "image": "neutral.png"})", 0), 2);
    }

    void itIsBlendedByTheHourAndByZones() {
        const QString keyed =
            R"({"type": "lut", "image": "look.cube", "strength": {"keys": [{"hour": 0, "value": 0}, {"hour": 12, "value": 1}]}})";
        QCOMPARE(errorWith(keyed, 0, {.hour = 0}), 0);
        QCOMPARE_LE(errorWith(keyed, 0.25, {.hour = 3}), 3);
        // The middle of the view is at x = 120.
        const QString zone =
            R"({"type": "zone", "ambient": "#ffffff", "feather": 60, "lut": "look.cube", "points": [[%1, 0], [400, 0], [400, 160], [%1, 160]]})";
        for (const auto& [left, strength] : {std::pair(100, 1.0), {150, 0.5}, {181, 0.0}})
            QCOMPARE_LE(errorWith(zone.arg(left), strength), 3);
    }

    void aBadFileIsRefusedWithItsLine() {
        const std::string size = "# one\nLUT_3D_SIZE 2\n";
        for (const auto& [text, message] :
             {std::pair<std::string, const char*>(size + "0 0 0\n0,5 0 0\n", "bad.cube:4"),
              {size + "0 0\n", "bad.cube:3"},
              {size + "0 0 nan\n", "bad.cube:3"},
              {size + "0 0 0\n1 1 1\n", "calls for 8 colours"},
              {"\n\nLUT_3D_SIZE 9999\n", "bad.cube:3"},
              {"0 0 0\n", "expected LUT_3D_SIZE"},
              {size + "GAMMA 2\n", "bad.cube:3"}}) {
            studio_.write("bad.cube", text);
            VERIFY_CONTAINS(
                errorOf([&] { errorWith(R"({"type": "lut", "image": "bad.cube"})", 0); }), message);
        }
        VERIFY_CONTAINS(errorOf([&] { errorWith(R"({"type": "lut", "image": "art.png"})", 0); }),
                        "is not a colour table");
    }
};

DUSKLINE_SUITE("grading", GradingTest, QCoreApplication)
#include "grading_test.moc"
