#include "tests/support/program.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QImageReader>

using namespace duskline;
using namespace duskline::test;

class DaySheetTest : public QObject {
    Q_OBJECT

    Outcome sheet(const std::string& output, const QStringList& more) {
        return run("duskline",
                   QStringList{"sheet", scratch_.qtPath("a.dusk"), "-o", scratch_.qtPath(output)} +
                       more);
    }

    Image rendered(const QString& hour) {
        run("duskline", {"render", scratch_.qtPath("a.dusk"), "--hour", hour, "-o",
                         scratch_.qtPath("frame.png")});
        return loadImage(scratch_.path("frame.png"));
    }

    Scratch scratch_;

private slots:
    // Black at midnight, but for a hard disc of far too much light over 20% of the art. The strip
    // at the left is painted black.
    void initTestCase() {
        scratch_.write("art.png", paint(100, 60, [](int x, int y) {
                           return x < 10 ? Rgba{0, 0, 0, 255} : Rgba{100 + x, 90 + y, 150, 255};
                       }));
        scratch_.write("a.dusk",
                       sceneText(R"("size": [100, 60], "hour": 6, "sky": {"ambient": {"keys": [
            {"hour": 0, "value": "#000000"}, {"hour": 12, "value": "#ffffff"}]}},
            "grade": {"exposure": {"keys": [{"hour": 0, "value": 1}, {"hour": 2, "value": 0}, {"hour": 22, "value": 0}]}})",
                                 R"({"type": "sprite", "image": "art.png", "position": [50, 30]},
            {"type": "light", "position": [60, 30], "glare": 19.54, "fade": 0, "intensity": 30, "schedule": {"on": 23, "off": 1}})"));
    }

    void theSheetHoldsEachHoursFrame() {
        QCOMPARE(sheet("plain.png", {"--width", "100", "--hours", "12", "--no-marks"}).status, 0);
        const Image whole = loadImage(scratch_.path("plain.png"));
        QCOMPARE(whole.height, 8 + 3 * 90);
        for (const int index : {0, 6, 11}) {
            const Image cell = paint(100, 60, [&](int x, int y) {
                return pixelAt(whole, 8 + index % 4 * 108 + x, 30 + index / 4 * 90 + y);
            });
            QCOMPARE(worstDifference(cell, rendered(QString::number(index * 2))), 0);
        }
    }

    void itMarksWhatIsTooDarkAndWhatClips() {
        const Outcome outcome = sheet("marked.png", {"--width", "100"});
        const auto midnight =
            QRegularExpression("hour=0 clipped=(.*)% too_dark=(.*)%").match(outcome.out);
        VERIFY_NEAR(midnight.captured(1).toDouble(), 20, 1.5);
        VERIFY_NEAR(midnight.captured(2).toDouble(), 70, 1.5);
        VERIFY_CONTAINS(outcome.out, "hour=12 clipped=0.0% too_dark=0.0%");
        const Image whole = loadImage(scratch_.path("marked.png"));
        const auto hasAcross = [&](int left, Rgba mark) {
            bool found = false;
            for (int x = left; x < left + 6; ++x)
                found = found || pixelAt(whole, 8 + x, 60) == mark;
            return found;
        };
        QVERIFY(hasAcross(58, {255, 40, 60, 255}));
        QVERIFY(hasAcross(20, {70, 140, 255, 255}));
        QVERIFY(!hasAcross(2, {70, 140, 255, 255}));
    }

    // Chromium plays it in scripts/check-release.
    void aWebmHasAFrameForEachStepOfItsLength() {
        QCOMPARE(sheet("day.webm", {"--width", "101", "--seconds", "2"}).status, 0);
        const QByteArray film = QByteArray::fromStdString(scratch_.read("day.webm"));
        QVERIFY(film.startsWith("\x1a\x45\xdf\xa3") && film.contains("V_VP9"));
        QCOMPARE(film.count("\x1f\x43\xb6\x75"), 48); // Clusters.
    }

    void qtPlaysTheGifThroughTheDay() {
        QCOMPARE(sheet("day.GIF", {"--width", "100"}).status, 0);
        QImageReader reader(scratch_.qtPath("day.GIF"), "gif");
        QCOMPARE(reader.imageCount(), 96);
        QCOMPARE(reader.loopCount(), -1);
        for (int frame = 0; frame <= 24; ++frame) {
            const QImage shown = reader.read();
            if (frame % 24 != 0)
                continue;
            const Image decoded = paint(100, 60, [&](int x, int y) {
                const QRgb pixel = shown.pixel(x, y);
                return Rgba{qRed(pixel), qGreen(pixel), qBlue(pixel), 255};
            });
            QCOMPARE_GT(psnr(decoded, rendered(QString::number(6 + frame / 4))), 42);
        }
    }

    void wrongUseIsRefused() {
        QCOMPARE(sheet("day.jpg", {}).status, 2);
        QCOMPARE(sheet("day.png", {"--hours", "7"}).status, 2);
        VERIFY_CONTAINS(sheet("day.png", {"--width", "2000", "--view", "0,0,1,60"}).error,
                        "limit of 2048");
        VERIFY_CONTAINS(sheet("art.png", {}).error, "is part of the scene");
    }
};

DUSKLINE_SUITE("day_sheet", DaySheetTest, QCoreApplication)
#include "day_sheet_test.moc"
