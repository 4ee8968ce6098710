#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QComboBox>

using namespace duskline;
using namespace duskline::test;

namespace {

enum Row { OnRow, ColorRow, IntensityRow, AmbientRow };

/// An editor with a keyed light selected.
class Timeline : public Driver {
public:
    Timeline() {
        open(
            R"({"type": "light", "name": "a", "position": [60, 60], "intensity": {"keys": [{"hour": 4, "value": 1}, {"hour": 14, "value": 2}]}})",
            R"("moments": {"dawn": 6, "dusk": 18}, "sky": {"ambient": {"keys": [{"hour": 0, "value": "#0000ff"}, {"hour": 12, "value": "#ff0000"}]}})");
        click({60, 60});
        tracks->setFocus();
    }

    [[nodiscard]] QPoint place(Row row, double hour) const {
        const QWidget* strip = find("dayStrip");
        const QPoint onStrip(12 + int(std::lround((strip->width() - 24) * hour / 24)), 0);
        return {tracks->mapFromGlobal(strip->mapToGlobal(onStrip)).x(), row * 24 + 12};
    }
    void slide(Row row, double from, double to, Qt::KeyboardModifiers modifiers = {}) const {
        dragIn(tracks, {place(row, from), place(row, (from + to) / 2), place(row, to)}, modifiers);
    }
    Light light() {
        Scene scene = savedScene();
        return the<Light>(scene, "a");
    }
    /// Such as "4=1 14=2".
    QString intensities() {
        const Light saved = light();
        QStringList keys;
        for (const Key<double>& key : saved.intensity.keys())
            keys << QString("%1=%2").arg(key.hour).arg(key.value);
        return keys.join(' ');
    }

    QWidget* tracks = find("tracks");
};

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void keysAreAddedDraggedCopiedAndDeleted() {
        Timeline editor;
        QTest::mouseDClick(editor.tracks, Qt::LeftButton, {}, editor.place(IntensityRow, 9));
        QCOMPARE(editor.intensities(), "4=1 9=1.5 14=2");
        editor.slide(IntensityRow, 9, 19); // Past another, which must stay.
        QCOMPARE(editor.intensities(), "4=1 14=2 19=1.5");
        QCOMPARE(editor.editor->hour(), 19.0);
        editor.slide(IntensityRow, 4, 8, Qt::AltModifier);
        QCOMPARE(editor.intensities(), "4=1 8=1 14=2 19=1.5");
        editor.tracks->setFocus();
        Driver::key(Qt::Key_Delete);
        QCOMPARE(editor.intensities(), "4=1 14=2 19=1.5");
        editor.slide(IntensityRow, 14, 21, Qt::ShiftModifier);
        QCOMPARE(editor.intensities(), "2=1.5 11=1 21=2");
        QCOMPARE(editor.steps(), 5);
    }

    void theKeyboardDoesTheSame() {
        Timeline editor;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Right})
            Driver::key(key);
        QCOMPARE(editor.editor->hour(), 14.0);
        Driver::key(Qt::Key_C, Qt::ControlModifier);
        editor.scrub(20, 22);
        Driver::key(Qt::Key_V, Qt::ControlModifier);
        Driver::key(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(editor.intensities(), "4=1 14=2 21.917=2");
    }

    void aKeysMenuSetsItsEasing() {
        Timeline editor;
        Driver::openContextMenu(editor.tracks, editor.place(IntensityRow, 4));
        Driver::pick({"Hold until the next key"});
        QCOMPARE(editor.light().intensity.at(13), 1.0);
    }

    void aScheduleIsDrawnAndDraggedAsABar() {
        Timeline editor;
        editor.slide(OnRow, 18, 22);
        QVERIFY(editor.light().onAt == DayTime("dusk") && editor.light().offAt == DayTime(22.0));
        editor.slide(OnRow, 22, 6);
        QVERIFY(editor.light().offAt == DayTime("dawn"));
        editor.slide(OnRow, 20, 23);
        QVERIFY(editor.light().onAt == DayTime(21.0) && editor.light().offAt == DayTime(9.0));
        QCOMPARE(editor.steps(), 3);
    }

    void coloursShowAsGradientsAndTheSkyIsEditedToo() {
        Timeline editor;
        const QImage shown = editor.tracks->grab().toImage();
        QCOMPARE_GT(shown.pixelColor(editor.place(AmbientRow, 11)).red(), 230);
        QCOMPARE_GT(shown.pixelColor(editor.place(AmbientRow, 1)).blue(), 230);
        editor.slide(AmbientRow, 12, 15);
        QCOMPARE(editor.savedScene().environment.sky.ambient.keys().back().hour, 15.0);
    }

    void thePreviewJumpsToMomentsAndLoops() {
        Timeline editor;
        Driver::key(Qt::Key_Period);
        QCOMPARE(editor.editor->hour(), 18.0);
        Driver::key(Qt::Key_Period);
        QCOMPARE(editor.editor->hour(), 6.0);
        editor.choose("goTo", "noon\t12:00");
        QCOMPARE(editor.editor->hour(), 12.0);

        QWidget* strip = editor.find("dayStrip");
        const auto at = [&](double hour) {
            return QPoint(12 + int((strip->width() - 24) * hour / 24), 20);
        };
        Driver::dragIn(strip, {at(20), at(20.5), at(21)}, Qt::ShiftModifier);
        editor.find<QComboBox>("speed")->setCurrentIndex(0);
        QTest::mouseClick(editor.find("playButton"), Qt::LeftButton);
        int returns = 0;
        double last = 24;
        const auto hasLooped = [&] {
            const double hour = editor.editor->hour();
            returns += hour > 21.1 ? -1000 : hour < std::exchange(last, hour) ? 1 : 0;
            return returns >= 3;
        };
        QVERIFY(QTest::qWaitFor(hasLooped, 20000));
        QVERIFY(!editor.editor->isModified());
    }

    void keysOfSeveralTracksAreSelectedMovedAndDeletedTogether() {
        Timeline editor;
        const auto ambientHours = [&] {
            const Scene scene = editor.savedScene();
            std::vector<double> hours;
            for (const auto& key : scene.environment.sky.ambient.keys())
                hours.push_back(key.hour);
            return hours;
        };
        QTest::mouseClick(editor.tracks, Qt::LeftButton, {}, editor.place(IntensityRow, 14));
        QTest::mouseClick(editor.tracks, Qt::LeftButton, Qt::ControlModifier,
                          editor.place(AmbientRow, 12));
        editor.slide(IntensityRow, 14, 16);
        QCOMPARE(editor.intensities(), "4=1 16=2");
        QCOMPARE(ambientHours(), (std::vector<double>{0, 14}));
        QCOMPARE(editor.steps(), 1);
        editor.trigger("undo");
        QCOMPARE(editor.intensities(), "4=1 14=2");
        QCOMPARE(ambientHours(), (std::vector<double>{0, 12}));

        editor.tracks->setFocus();
        Driver::dragIn(editor.tracks, {editor.place(IntensityRow, 9), editor.place(AmbientRow, 20)},
                       Qt::ControlModifier);
        Driver::key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(editor.intensities(), "4=1 14.083=2");
        QCOMPARE(ambientHours(), (std::vector<double>{0, 12.083}));
        Driver::key(Qt::Key_Delete);
        QCOMPARE(editor.intensities(), "4=1");
        QCOMPARE(ambientHours(), (std::vector<double>{0}));
        QCOMPARE(editor.steps(), 2);
    }

    void aWholeDayRampStaysARampAndAltCopiesSeveralKeys() {
        Timeline editor;
        QTest::mouseClick(editor.tracks, Qt::LeftButton, {}, editor.place(IntensityRow, 4));
        Driver::key(Qt::Key_A, Qt::ControlModifier);
        editor.slide(IntensityRow, 14, 16, Qt::AltModifier);
        QCOMPARE(editor.intensities(), "4=1 6=1 14=2 16=2");

        editor.open(
            R"({"type": "light", "name": "a", "position": [60, 60], "intensity": {"keys": [{"hour": 0, "value": 1}, {"hour": 24, "value": 2}]}})");
        editor.click({60, 60});
        editor.slide(IntensityRow, 0, 3, Qt::ShiftModifier);
        QCOMPARE(editor.intensities(), "2.999=2 3=1");
    }
};

DUSKLINE_SUITE("timeline", TimelineTest, QApplication)
#include "timeline_test.moc"
