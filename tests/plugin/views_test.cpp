#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressDialog>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto yard = R"({"type": "sprite", "image": "art.png", "position": [200, 150]},
    {"type": "light", "name": "Near", "position": [200, 60], "glare": 120, "fade": 0, "intensity": 0.25},
    {"type": "light", "name": "Behind", "position": [60, 150], "glare": 160, "fade": 0, "intensity": 0.5},
    {"type": "occluder", "name": "<i>Wall", "shape": "box", "position": [120, 150], "size": [30, 60]},
    {"type": "black_hole", "position": [200, 1400], "radius": 1100, "angle": 0, "pull": 0})";
constexpr auto night =
    R"("sky": {"ambient": {"keys": [{"hour": 0, "value": "#000000"}, {"hour": 12, "value": "#ffffff"}]}}, "hour": 0)";

QStringList rowsOf(const QListWidget& list) {
    QStringList rows;
    for (int row = 0; row < list.count(); ++row)
        rows << list.item(row)->text();
    return rows;
}

void clickRow(QListWidget& list, int row) {
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(row)).center());
}

QString selectedName(const Driver& driver) {
    return driver.find("name")->findChild<QLineEdit*>()->text();
}

/// With the overlay.
QColor seenAt(const Driver& driver, QPointF point) {
    return driver.viewport->grab().toImage().pixelColor(driver.at(point));
}

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theProbeListsLightsAndBlockersAndSelectsThem() {
        Driver driver;
        driver.open(yard, night);
        Driver::key(Qt::Key_I);
        driver.click({200, 150});
        auto* list = driver.find<QListWidget>("probe");
        QCOMPARE(rowsOf(*list), (QStringList{"0%  Sky", "25%  Near", "0%  Behind",
                                             "50% more is blocked by <i>Wall"}));
        clickRow(*list, 3);
        QCOMPARE(selectedName(driver), "<i>Wall");
        Driver::key(Qt::Key_Delete);
        QCOMPARE(rowsOf(*list).at(1), "50%  Behind");
    }

    void viewsShowWhatTheySayAndLeaveTheFileAlone() {
        Driver driver;
        driver.open(yard, night);
        const QImage plain = driver.editor->grabFrame();
        const auto whileOn = [&](Qt::Key key, const auto& look) {
            Driver::key(key);
            const auto seen = look();
            Driver::key(key);
            return seen;
        };
        const QColor light = whileOn(Qt::Key_2, [&] { return driver.shownAt({315, 60}); });
        QVERIFY(light.red() == light.blue());
        VERIFY_NEAR(light.redF(), 0.25, 0.01);
        const QColor wall = whileOn(Qt::Key_3, [&] { return seenAt(driver, {120, 140}); });
        QCOMPARE_GT(wall.red(), wall.blue() + 40);
        const auto [lit, unlit] = whileOn(Qt::Key_4, [&] {
            return std::pair(seenAt(driver, {259, 35}), seenAt(driver, {380, 280}));
        });
        QVERIFY(lit.green() > lit.red() + 40 && unlit == QColor(Qt::black));
        QCOMPARE_GT(whileOn(Qt::Key_N,
                            [&] {
                                QTest::mouseMove(driver.viewport, driver.at({370, 270}));
                                QTest::qWait(20);
                                return driver.shownAt({370, 270}).red();
                            }),
                    150);
        Driver::key(Qt::Key_5);
        QTRY_VERIFY(driver.find<QLabel>("frameTimeLabel")->text().endsWith(" ms a frame"));
        VERIFY_CONTAINS(driver.find<QLabel>("frameTimeLabel")->toolTip(), "sprites ");

        const QColor outside = seenAt(driver, {200, 30});
        const QColor inside = seenAt(driver, {250, 90});
        driver.trigger("camera320");
        QVERIFY(seenAt(driver, {200, 30}) != outside && seenAt(driver, {250, 90}) == inside);
        QCOMPARE(driver.editor->grabFrame(), plain);
        QCOMPARE(driver.steps(), 0);
    }

    void theDaySheetLeadsToAnHour() {
        Driver driver;
        driver.open(yard, night);
        QStringList captions;
        driver.onDialog([&](QWidget& sheet) {
            QTest::keyClick(sheet.findChild<QComboBox*>("hourCount"), Qt::Key_Down);
            (void)QTest::qWaitFor(
                [&] { return sheet.findChild<QPushButton*>("saveSheet")->isEnabled(); }, 60000);
            const QList<QToolButton*> cells = sheet.findChildren<QToolButton*>();
            for (const QToolButton* cell : cells)
                captions << cell->text();
            QTest::mouseClick(cells.at(7), Qt::LeftButton);
        });
        Driver::key(Qt::Key_D);
        QCOMPARE(captions.size(), 12);
        VERIFY_CONTAINS(captions[0], "% too dark");
        QCOMPARE(captions[6], "12:00");
        QCOMPARE(driver.editor->hour(), 14.0);
    }

    void aFilmIsMadeInTheBackgroundOrCancelled() {
        for (const bool cancels : {true, false}) {
            Driver driver;
            driver.open(yard, night);
            QTimer canceller;
            connect(&canceller, &QTimer::timeout, [] {
                if (auto* progress =
                        qobject_cast<QProgressDialog*>(QApplication::activeModalWidget()))
                    QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
            });
            if (cancels)
                canceller.start(1);
            driver.onDialog([&](QWidget& sheet) {
                driver.onDialog([&](QWidget& film) {
                    driver.answerFileDialog("day.gif");
                    QTest::keyClick(film.findChild<QWidget*>("filmFormat"), Qt::Key_Down);
                    QTest::keyClick(&film, Qt::Key_Return);
                });
                QTest::mouseClick(sheet.findChild<QPushButton*>("saveFilm"), Qt::LeftButton);
                sheet.close();
            });
            Driver::key(Qt::Key_D);
            QCOMPARE(QImageReader(driver.qtPath("day.gif")).imageCount(), cancels ? -1 : 100);
        }
    }

    void aProblemLeadsToItsObject() {
        Driver driver;
        driver.open(R"({"type": "light", "name": "Dud", "position": [3000, 900], "intensity": 0})");
        QTRY_VERIFY(driver.find("problemCount")->isVisible());
        QTest::mouseClick(driver.find("problemCount"), Qt::LeftButton);
        QTest::qWait(1);
        clickRow(*driver.find<QListWidget>("problems"), 0);
        QCOMPARE(selectedName(driver), "Dud");
        QVERIFY(driver.editor->visibleArea().contains(3000, 900));
    }

    void relinkingOneImageFindsItsNeighbours() {
        Driver driver;
        driver.write("moved/a.png", filled(20, 20, {255, 0, 0, 255}));
        driver.write("moved/b.png", filled(20, 20, {0, 255, 0, 255}));
        driver.open(R"({"type": "sprite", "image": "old/a.png", "position": [50, 50]},
            {"type": "sprite", "image": "old/b.png", "position": [150, 50]}, {"type": "sprite", "image": "old/a.png", "position": [250, 50]})");
        QTRY_VERIFY(driver.find("relink")->isVisible());
        const QColor standIn = seenAt(driver, {50, 30});
        QCOMPARE_GT(standIn.red(), standIn.green() + 40);
        driver.answerFileDialog("moved/a.png");
        QTest::mouseClick(driver.find("relink"), Qt::LeftButton);
        QCOMPARE(driver.shownAt({150, 50}), QColor(Qt::green));
        QCOMPARE(driver.shownAt({250, 50}), QColor(Qt::red));
        QTRY_COMPARE(driver.problemShown(), "");
        QCOMPARE(driver.steps(), 1);
    }
};

DUSKLINE_SUITE("views", ViewsTest, QApplication)
#include "views_test.moc"
