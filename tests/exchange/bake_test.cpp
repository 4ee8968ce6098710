#include "base/files.h"
#include "base/polygon.h"
#include "scene/scene_file.h"
#include "tests/package/commands.h"
#include "tests/support/bounce_room.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/maps.h"
#include "tests/support/program.h"
#include "tests/support/sealed_room.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>

using namespace duskline;
using namespace duskline::test;

namespace {

QString sampleFile(const QString& name) {
    return DUSKLINE_SOURCE_DIR "/resources/samples/" + name + '/' + name + ".dusk";
}

QString failureOfCli(const QStringList& arguments) {
    const Outcome outcome = run("duskline", arguments);
    return outcome.status == 0 ? "" : QString::number(outcome.status) + ": " + outcome.error;
}

} // namespace

class BakeTest : public QObject {
    Q_OBJECT

    /// One hour's tiles, put together by the index alone.
    QImage assembled(const QString& index, int hour, const char* kind) {
        const QJsonObject root =
            QJsonDocument::fromJson(QByteArray::fromStdString(scratch_.read(index.toStdString())))
                .object();
        const QJsonArray whole = root["area"].toArray();
        QImage picture(whole[2].toInt(), whole[3].toInt(), QImage::Format_RGB32);
        picture.fill(Qt::black);
        QPainter painter(&picture);
        for (const QJsonValue tile : root["hours"][hour]["tiles"].toArray())
            painter.drawImage(QRect(tile["area"][0].toInt() - whole[0].toInt(),
                                    tile["area"][1].toInt() - whole[1].toInt(),
                                    tile["area"][2].toInt(), tile["area"][3].toInt()),
                              QImage(QFileInfo(scratch_.qtPath(index.toStdString()))
                                         .dir()
                                         .filePath(tile[kind].toString())));
        return picture;
    }

    /// A sample without the water, sway and particles that a bake leaves out.
    QString stillCopyOf(const QString& name) {
        Scene scene = loadScene(pathFromUtf8(sampleFile(name).toStdString())).scene;
        for (Layer& layer : scene.layers) {
            std::erase_if(layer.objects,
                          [](const Object& o) { return std::holds_alternative<Water>(o); });
            for (Object& object : layer.objects) {
                if (auto* sprite = std::get_if<Sprite>(&object))
                    sprite->sway = 0.0;
                if (auto* light = std::get_if<Light>(&object))
                    light->emitter = {};
            }
        }
        saveScene(scene, scratch_.path("still.dusk"));
        return scratch_.qtPath("still.dusk");
    }

    Image rendered(const QString& scene, const QStringList& flags) {
        if (const QString failure = failureOfCli(
                QStringList{"render", scene, "--no-parallax", "-o", scratch_.qtPath("shot.png")} +
                flags);
            !failure.isEmpty())
            throw std::runtime_error(failure.toStdString());
        return loadImage(scratch_.path("shot.png"));
    }

    double worstOfBlend(const Image& art, const Image& live, const QString& index, int hour) {
        const QImage light = assembled(index, hour, "light");
        const QImage veil = assembled(index, hour, "veil");
        return worstDifference(live, [&](Vec2 p) {
            const Rgba own = pixelAt(art, int(p.x), int(p.y));
            const QColor times = light.pixelColor(int(p.x), int(p.y));
            const QColor plus = veil.pixelColor(int(p.x), int(p.y));
            return Rgb{own[0] * times.red() / 255.0 + plus.red(),
                       own[1] * times.green() / 255.0 + plus.green(),
                       own[2] * times.blue() / 255.0 + plus.blue()};
        });
    }

    QMap<QString, QByteArray> filesIn(const std::string& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(scratch_.qtPath(folder), QDir::Files | QDir::Hidden,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            QFile file(each.next());
            file.open(QIODevice::ReadOnly);
            files[QDir(scratch_.qtPath(folder)).relativeFilePath(file.fileName())] = file.readAll();
        }
        return files;
    }

    Scratch scratch_;
    const QString room_ = scratch_.qtPath("room.dusk");

private slots:
    void initTestCase() {
        scratch_.write("room.png", BounceRoom::art());
        scratch_.write("room.dusk", sceneText(R"("size": [420, 320])", BounceRoom::objects()));
    }

    void theBlendMatchesTheLivePicture_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("village") << "village";
        QTest::newRow("dungeon") << "dungeon";
    }
    void theBlendMatchesTheLivePicture() {
        QFETCH(QString, name);
        QCOMPARE(failureOfCli({"bake", sampleFile(name), "-o", scratch_.qtPath("baked"), "--hours",
                               "22,dawn"}),
                 "");
        const Image art = rendered(sampleFile(name), {"--unlit"});
        for (const auto& [place, hour] : {std::pair(0, "dawn"), {1, "22"}})
            QCOMPARE_LE(worstOfBlend(art, rendered(stillCopyOf(name), {"--hour", hour}),
                                     "baked/" + name + ".light.json", place),
                        3);
    }

    void plainLightIsOneMapThatOwesNothingToTheArt() {
        scratch_.write("noise.png", noise(240, 160));
        scratch_.write(
            "plain.dusk",
            sceneText(
                R"("size": [240, 160], "sky": {"ambient": "#333333"})",
                R"({"type": "sprite", "image": "noise.png", "origin": [0, 0]}, {"type": "light", "position": [90, 80], "glare": 10, "fade": 100, "falloff": "linear"})"));
        QCOMPARE(
            failureOfCli({"bake", scratch_.qtPath("plain.dusk"), "-o", scratch_.qtPath("plain"),
                          "--hour", "1", "--tile", "100", "--quality", "high"}),
            "");
        QCOMPARE(filesIn("plain").size(), 4 + 3 * 2);
        QVERIFY(filesIn("plain").contains("baked-light.txt") &&
                filesIn("plain").contains("baked-light.frag")); // With the index, and whose it is.
        const QImage light = assembled("plain/plain.light.json", 0, "light");
        for (int x = 0; x < 240; ++x)
            VERIFY_NEAR(
                light.pixelColor(x, 99).green(),
                std::lerp(255, 51, std::clamp((length(Vec2{x - 89.5, 19.5}) - 10) / 100, 0.0, 1.0)),
                2);
    }

    void unaskedItBakesTheHoursAtWhichTheLightTurns() {
        const auto hoursFor = [&](const QString& schedule) {
            scratch_.write(
                "turns.dusk",
                sceneText(
                    R"("size": [64, 64], "background": "#ffffff", "sky": {"ambient": "#202020"})",
                    R"({"type": "light", "position": [20, 20], "fade": 30)" + schedule + '}'));
            QList<double> hours;
            if (failureOfCli(
                    {"bake", scratch_.qtPath("turns.dusk"), "-o", scratch_.qtPath("turns")})
                    .isEmpty())
                for (const auto& match : QRegularExpression("\"hour\": ([0-9.]+)")
                                             .globalMatch(QString::fromStdString(
                                                 scratch_.read("turns/turns.light.json"))))
                    hours << match.captured(1).toDouble();
            return hours;
        };
        QCOMPARE(hoursFor(""), QList<double>{0});
        const QList<double> hours = hoursFor(R"(, "schedule": {"on": 9, "off": 15, "fade": 0.1})");
        for (const double turn : {9.0, 9.1, 15.0, 15.1})
            QVERIFY(std::ranges::any_of(hours,
                                        [&](double hour) { return std::abs(hour - turn) < 0.01; }));
        QCOMPARE_LE(hours.size(), 12);
    }

    void bouncedLightIsThatOfTheLivePicture() {
        const QString live = scratch_.qtPath("live.dusk");
        scratch_.write("live.dusk",
                       sceneText(R"("size": [420, 320], "sky": {"bounce": 1, "reach": 128})",
                                 BounceRoom::objects()));
        QCOMPARE(failureOfCli({"bake", room_, "-o", scratch_.qtPath("bounce"), "--hours", "12",
                               "--bounce", "--reach", "128"}),
                 "");
        QCOMPARE(failureOfCli({"bake", live, "-o", scratch_.qtPath("bounce"), "--hours", "12"}),
                 "");
        const Image art = rendered(room_, {"--unlit"});
        const Image picture = rendered(live, {});
        QCOMPARE_GT(worstDifference(picture, rendered(room_, {})), 30);
        QCOMPARE_LE(worstOfBlend(art, picture, "bounce/room.light.json", 0), 3);
        QCOMPARE_LE(worstOfBlend(art, picture, "bounce/live.light.json", 0), 3);
    }

    void tilesOfBouncedLightMeetWithNoSeam() {
        for (const char* side : {"2048", "150"})
            QCOMPARE(failureOfCli({"bake", room_, "-o", scratch_.qtPath(side), "--hours", "12",
                                   "--bounce", "1.5", "--reach", "96", "--tile", side, "--quality",
                                   "high"}),
                     "");
        const QImage whole = assembled("2048/room.light.json", 0, "light");
        const QImage tiled = assembled("150/room.light.json", 0, "light");
        for (int y = 0; y < whole.height(); ++y)
            for (int x = 0; x < whole.width(); ++x)
                VERIFY_NEAR(whole.pixelColor(x, y).red(), tiled.pixelColor(x, y).red(), 2);
    }

    void aBakeReplacesOnlyItsOwnAndLeavesTheLastWholeIfItFails() {
        const QStringList bake{"bake", room_, "-o", scratch_.qtPath("out"), "--hours"};
        QCOMPARE(failureOfCli(bake + QStringList{"3,9"}), "");
        const auto first = filesIn("out");
        QCOMPARE(failureOfCli(bake + QStringList{"9,3"}), "");
        QVERIFY(filesIn("out") == first);
        {
            FILL_DISK_AFTER(2000);
            VERIFY_CONTAINS(failureOfCli(bake + QStringList{"5", "--bounce"}), "cannot be written");
        }
        QVERIFY(filesIn("out") == first);

        const QString edited = first.keys().filter("0900").at(0);
        scratch_.write("out/" + edited.toStdString(), "retouched");
        scratch_.write("out/room.light/notes.txt", "mine");
        QCOMPARE(failureOfCli(bake + QStringList{"4"}), "");
        QCOMPARE(filesIn("out").keys().filter(QRegularExpression("0300|0900|notes")),
                 (QStringList{edited, "room.light/notes.txt"}));
        scratch_.write("out/room.light.json", "{}");
        VERIFY_CONTAINS(failureOfCli(bake + QStringList{"4"}), "is not from a bake");
        VERIFY_CONTAINS(failureOfCli(bake + QStringList{"tea"}), "2: --hours: \"tea\"");
    }

    void aSmallLampInAWideLevelGoesOffOnTime() {
        scratch_.write(
            "wide.dusk",
            sceneText(
                R"("size": [3000, 400], "background": "#ffffff", "sky": {"ambient": {"keys": [
            {"hour": 0, "value": "#202040"}, {"hour": 6, "value": "#a08060"}, {"hour": 12, "value": "#ffffff"}, {"hour": 18, "value": "#a06040"}]}})",
                R"({"type": "light", "position": [50, 50], "glare": 6, "fade": 6, "schedule": {"on": 19, "off": 23.5}})"));
        QCOMPARE(failureOfCli({"bake", scratch_.qtPath("wide.dusk"), "-o", scratch_.qtPath("wide"),
                               "--scale", "0.25"}),
                 "");
        const QJsonArray hours = QJsonDocument::fromJson(QByteArray::fromStdString(
            scratch_.read("wide/wide.light.json")))["hours"]
                                     .toArray();
        const auto bakedAt = [&](double hour) {
            int next = 0;
            while (next < hours.size() && hours[next]["hour"].toDouble() <= hour)
                ++next;
            const auto count = int(hours.size());
            const auto redAt = [&](int i) {
                return assembled("wide/wide.light.json", i % count, "light")
                    .pixelColor(50, 50)
                    .red();
            };
            const double from = hours[(next + count - 1) % count]["hour"].toDouble();
            const double span = wrap(hours[next % count]["hour"].toDouble() - from, 24);
            return std::lerp(redAt(next + count - 1), redAt(next), wrap(hour - from, 24) / span);
        };
        QCOMPARE_GT(bakedAt(23.45), 250);
        QCOMPARE_LT(bakedAt(23.65), 50);
    }

    void noBouncedLightEntersASealedRoom() {
        for (int walls = 0; walls < SealedRoom::kinds; ++walls) {
            const SealedRoom room{SealedRoom::Walls(walls), unsigned(walls)};
            scratch_.write(
                "sealed.dusk",
                sceneText(
                    R"("size": [240, 160], "background": "#ffffff", "sky": {"ambient": "#000000"})",
                    room.objects));
            QCOMPARE(failureOfCli({"bake", scratch_.qtPath("sealed.dusk"), "-o",
                                   scratch_.qtPath("sealed"), "--hours", "22", "--bounce"}),
                     "");
            const QImage light = assembled("sealed/sealed.light.json", 0, "light");
            std::array<int, 2> brightest{}; // Outside, and inside.
            for (int y = 0; y < light.height(); ++y) {
                for (int x = 0; x < light.width(); ++x) {
                    int& level = brightest[contains(room.floor, Vec2{x + 0.5, y + 0.5}) &&
                                                   distanceToOutline(room.floor, true,
                                                                     {x + 0.5, y + 0.5}) > 0.05
                                               ? 1
                                               : 0];
                    level = std::max(level, light.pixelColor(x, y).red());
                }
            }
            QCOMPARE_GT(brightest[0], 230);
            QVERIFY2(brightest[1] <= 8,
                     qPrintable(QString("walls of kind %1: %2").arg(walls).arg(brightest[1])));
        }
    }
};

DUSKLINE_SUITE("bake", BakeTest, QCoreApplication)
#include "bake_test.moc"
