#include "base/overloaded.h"
#include "frame/object_index.h"
#include "tests/frame/scenes.h"
#include "tests/support/suite.h"

#include <random>

using namespace duskline;
using namespace duskline::test;

class EvaluationTest : public QObject {
    Q_OBJECT

    static std::string spriteAt(int x, int y, const std::string& more = {}) {
        return R"({"type": "sprite", "image": "a.png", )" + more + R"("position": [)" +
               std::to_string(x) + ", " + std::to_string(y) + "]}";
    }

    /// A number for a range of so many sprites, brackets round a blend group, and O for a black
    /// hole.
    QString drawListOf(const MemoryScene& shown) {
        evaluate(shown.scene, shown.assets, shown.request, frame_);
        QString text;
        for (const DrawItem& item : frame_.drawList)
            text += std::visit(
                Overloaded{[](const SpriteRange& range) { return QString::number(range.count); },
                           [](const BeginBlendGroup&) { return QString("("); },
                           [](const EndBlendGroup&) { return QString(")"); },
                           [](const LightInTheAir&) { return QString("*"); },
                           [](const SwirlState&) { return QString("@"); },
                           [](const WaterState&) { return QString("w"); },
                           [](const WaterSurface&) { return QString("~"); },
                           [](const BlackHoleState&) { return QString("O"); }},
                item);
        return text;
    }

    Frame frame_;

private slots:
    void plainLayersAreOneRange() {
        const std::string layer =
            R"({"objects": [)" + spriteAt(10, 10) + ", " + spriteAt(900, 10) + "]}";
        QCOMPARE(drawListOf({"", layer + ", " + layer}), "2");
    }

    void whatReadsThePictureBreaksTheRange() {
        const std::string two = spriteAt(10, 10) + ", " + spriteAt(30, 10);
        QCOMPARE(
            drawListOf({"", R"({"objects": [)" + two + R"(]}, {"blend": "multiply", "objects": [)" +
                                two + R"(, {"type": "black_hole", "position": [50, 50]}, )" +
                                spriteAt(5, 5) + R"(]}, {"blend": "add", "objects": [)" + two +
                                "]}"}),
            "2(2)O(1)2");
    }

    void waterIsMarkedInItsPlaceAndFinishedUnderTheWeather() {
        const std::string layers =
            R"({"objects": [)" + spriteAt(10, 10) +
            R"(, {"type": "water", "points": [[0, 0], [50, 0], [0, 50]]}, )" + spriteAt(30, 10) +
            R"(, {"type": "black_hole", "position": [50, 50], "glow": "#ff0000"}]})";
        QCOMPARE(drawListOf({"", layers}), "1w1O@~");
    }

    void aLayerIsSortedByPositionsOrByFeet() {
        for (const auto& [order, first] : {std::pair("list", 40.0), {"y", 20.0}, {"feet", 30.0}}) {
            drawListOf({"", R"({"order": ")" + std::string(order) + R"(", "objects": [)" +
                                spriteAt(40, 60) + ", " + spriteAt(20, 40, R"("scale": 4, )") +
                                ", " + spriteAt(30, 50) + "]}"});
            QCOMPARE(frame_.sprites.at(0).frame.map({0.5, 0.5}).x, first);
        }
    }

    void layersThatAreLitAlikeShareAGroup() {
        const std::string art = R"("objects": [)" + spriteAt(10, 10) + "]}";
        drawListOf({"", R"({"objects": [{"type": "light"}]}, {)" + art +
                            R"(, {"channels": [1, 2], )" + art + R"(, {"lit": false, )" + art});
        QCOMPARE(frame_.groups.size(), 2U);
        QCOMPARE(frame_.sprites.at(0).group, frame_.sprites.at(1).group);
        QVERIFY(!frame_.groups.at(frame_.sprites.at(2).group).lit);
    }

    void theIndexFindsWhatAWalkOfAllObjectsDoes() {
        std::mt19937 random(1);
        std::string objects = spriteAt(0, 0);
        for (int i = 0; i < 600; ++i) {
            const std::array kinds{
                R"("light", "shadows": true)", R"("occluder", "shape": "circle", "radius": 70)",
                R"("occluder", "shape": "box", "size": [300, 9], "rotation": 50)",
                R"("occluder", "points": [[0, 0], [200, 30], [90, -150]])"};
            objects += QString(R"(, {"type": %1, "position": [%2, %3]})")
                           .arg(kinds.at(random() % 4))
                           .arg(random() % 3000)
                           .arg(random() % 3000)
                           .toStdString();
        }
        MemoryScene shown("", R"({"objects": [)" + objects + "]}");
        ObjectIndex index;
        index.rebuild(shown.scene, shown.assets, 0);
        std::size_t found = 0;
        for (int view = 0; view < 50; ++view) {
            shown.request.view.origin = {double(random() % 3000), double(random() % 3000)};
            shown.request.index = nullptr;
            drawListOf(shown);
            const auto walked = std::pair(frame_.lightOwners, frame_.occluderOwners);
            shown.request.index = &index;
            drawListOf(shown);
            QVERIFY(walked == std::pair(frame_.lightOwners, frame_.occluderOwners));
            found += walked.second.size();
        }
        QCOMPARE_GT(found, 100U);
    }
};

DUSKLINE_SUITE("evaluation", EvaluationTest, QCoreApplication)
#include "evaluation_test.moc"
