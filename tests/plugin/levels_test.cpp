#include "scene/project_file.h"
#include "tests/plugin/driver.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <duskline/project.h>

#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

using namespace duskline;
using namespace duskline::test;

/// Projects, by mouse and keys.
class LevelsTest : public QObject {
    Q_OBJECT

    struct Designer : Driver {
        /// Opens the world of two towns, and takes the project that is offered.
        Designer() {
            writeTwoTowns(*this);
            onDialog([this](QWidget& dialog) {
                answerFileDialog("game.duskproject");
                auto* line = dialog.findChild<QLineEdit*>("fileNameEdit");
                line->setText(qtPath("game.world"));
                QTest::keyClick(line, Qt::Key_Return);
            });
            key(Qt::Key_O, Qt::ControlModifier);
            activate(*window);
            if (!QTest::qWaitFor([&] { return status() == "Levels: 2"; }, 30000))
                throw std::runtime_error(status().toStdString());
        }
        [[nodiscard]] QString status() const { return find<QLabel>("levelStatus")->text(); }
        /// From the world view, where the towns lie left and right of the middle.
        void edit(const QString& name) const {
            QWidget* world = find("worldView");
            editor->widget()->setFocus();
            if (!world->isVisible())
                key(Qt::Key_E);
            QTest::mouseDClick(world, Qt::LeftButton, {},
                               world->rect().center() + QPoint(name == "west" ? -50 : 50, 0));
            if (!QTest::qWaitFor([&] {
                    return viewport->isVisible() && editor->filePath().endsWith(name + ".dusk");
                }))
                throw std::runtime_error("the level did not open");
            editor->lookAt({192, 128}, 1);
            viewport->setFocus();
        }
        void lightTorch() const {
            key(Qt::Key_M);
            click({torchOfTowns.x, torchOfTowns.y});
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            pick({menu->findChild<QAction*>("lightAlike", Qt::FindDirectChildrenOnly)->text()});
            key(Qt::Key_V);
        }
        /// How much brighter the grass is beside the torch than far from it.
        [[nodiscard]] int glow() const {
            return shownAt({torchOfTowns.x, torchOfTowns.y + 24}).green() -
                   shownAt({380, 250}).green();
        }
        void press(const char* button) const {
            QTest::mouseClick(find(button), Qt::LeftButton, {}, {8, find(button)->height() / 2});
        }
        void save() const {
            viewport->setFocus();
            key(Qt::Key_S, Qt::ControlModifier);
        }
        [[nodiscard]] double fadeIn(const char* level, const std::string& folder = ".") const {
            const World world = Project(path(folder + "/game.duskproject")).load(level);
            return std::get<double>(world.get(world.objects("light").at(0), "fade"));
        }
    };

private slots:
    void aTorchThatIsLitOnceIsLitInAnotherLevelAndInTheExport() {
        Designer designer;
        QVERIFY(designer.find("worldView")->isVisible());
        designer.edit("east");
        designer.lightTorch();
        QCOMPARE_GT(designer.glow(), 25);
        designer.save();
        designer.edit("west");
        QCOMPARE_GT(designer.glow(), 25);

        QDir().mkpath(designer.qtPath("out"));
        designer.answerFileDialog("out");
        Driver::key(Qt::Key_E, Qt::ControlModifier);
        World shipped = Project(designer.path("out/game.duskproject")).load("west");
        shipped.setHour(designer.editor->hour());
        QCOMPARE_GT(shipped.brightness(torchOfTowns), shipped.brightness({380, 250}) + 0.3);

        // The next export is one key, and needs no save.
        activate(*designer.window);
        designer.click({torchOfTowns.x, torchOfTowns.y + 4});
        designer.type("fade", "77");
        designer.viewport->setFocus();
        Driver::key(Qt::Key_F7);
        QCOMPARE(designer.fadeIn("east", "out"), 77);

        QString target;
        designer.onDialog([&](QWidget& dialog) {
            target = dialog.findChild<QListWidget*>("exportTargets")->item(0)->text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        });
        Driver::key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(target, QDir::toNativeSeparators(designer.qtPath("out")));
    }

    void aGodotProjectIsKnownAndGetsTheAddOn() {
        Designer designer;
        designer.edit("west");
        designer.write("godot/project.godot", "");
        qputenv("PATH", DUSKLINE_BIN_DIR ":" + qgetenv("PATH"));
        QString engine;
        designer.onDialog([&](QWidget& chooser) {
            designer.onDialog([&](QWidget& dialog) {
                engine = dialog.findChild<QComboBox*>("exportEngine")->currentText();
                QTest::keyClick(&dialog, Qt::Key_Return);
            });
            auto* name = chooser.findChild<QLineEdit*>("fileNameEdit");
            name->setText(designer.qtPath("godot"));
            QTest::keyClick(name, Qt::Key_Return);
        });
        Driver::key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(engine, "Godot 4");
        QCOMPARE(Project(designer.path("godot/duskline/game.duskproject")).levels().size(), 2U);
        QVERIFY(exists(designer.path("godot/addons/duskline/duskline.gdextension")));
    }

    void anOverrideStaysInItsLevelUntilItIsPushedUp() {
        Designer designer;
        designer.edit("east");
        designer.lightTorch();
        designer.save();
        const double usual = designer.fadeIn("west");
        designer.press("editLevel");
        designer.type("fade", "55");
        designer.save();
        QCOMPARE(designer.fadeIn("east"), 55);
        QCOMPARE(designer.fadeIn("west"), usual);
        designer.press("pushUp");
        QVERIFY(!designer.find("pushUp")->isEnabled());
        designer.save();
        QCOMPARE(designer.fadeIn("west"), 55);

        Driver::key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(designer.editor->isModified());
        designer.save();
        QCOMPARE(designer.fadeIn("west"), usual);
        QCOMPARE(designer.fadeIn("east"), 55);
    }

    void aChangeFromOutsideIsMergedWithUnsavedWork() {
        Designer designer;
        designer.edit("east");
        designer.lightTorch();
        designer.save();
        designer.type("fade", "99");
        updateProject(designer.path("game.duskproject"), [](ProjectData& project) {
            Commons commons = *project.commons;
            std::get<Light>(commons.rules.at(0)).intensity = 0.0;
            project.commons = Shared(std::move(commons));
        });
        QTRY_COMPARE_LT(designer.glow(), 3);
        designer.save();
        QCOMPARE(designer.fadeIn("west"), 99);
        const ProjectData saved = loadProject(designer.path("game.duskproject"));
        QCOMPARE(std::get<Light>(saved.commons->rules.at(0)).intensity.at(0), 0);
    }

    void unsavedWorkOnTheProjectIsRecovered() {
        Designer designer;
        designer.edit("east");
        designer.lightTorch();
        const QDir kept(designer.qtPath("settings/Duskline/recovery"));
        QTRY_VERIFY_WITH_TIMEOUT(!kept.entryList({"*.dusk"}).isEmpty(), 60000);
        designer.window.reset(); // With no question asked, as after a kill.
        QVERIFY(loadProject(designer.path("game.duskproject")).commons->rules.empty());

        designer.window = std::make_unique<QWidget>();
        designer.editor = createEditor(designer.window.get());
        activate(*designer.window);
        designer.onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QVERIFY(designer.editor->offerRecovery());
        QVERIFY(designer.editor->save());
        QCOMPARE_GT(designer.fadeIn("west"), 0);
    }

    void allLevelsAreLitInOneStep() {
        Designer designer;
        designer.onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        designer.press("takeAutolightAllOffer");
        activate(*designer.window);
        for (const char* name : {"east", "west"}) {
            designer.edit(name);
            designer.scrub(20, 23);
            QCOMPARE_GT(designer.glow(), 25);
            QVERIFY(!designer.editor->isModified());
        }
    }

    void aProjectThatIsDeletedCanBeSavedAgain() {
        Designer designer;
        designer.edit("east");
        designer.lightTorch();
        designer.save();
        std::filesystem::remove(designer.path("game.duskproject"));
        QTRY_VERIFY(designer.editor->isModified());
        designer.save();
        QCOMPARE_GT(designer.fadeIn("west"), 0);
    }

    void anOpenLevelFollowsItsMapToANewName() {
        Designer designer;
        designer.edit("east");
        Driver::key(Qt::Key_L);
        designer.click({40, 200});
        const std::string saved = designer.read("levels/east.dusk");
        std::filesystem::rename(designer.path("east.tmx"), designer.path("port.tmx"));
        writeWorld(designer, {"west", "port"});
        QTRY_COMPARE_WITH_TIMEOUT(designer.steps(), 2, 30000);
        QCOMPARE(designer.read("levels/east.dusk"), saved);
        designer.save();
        VERIFY_CONTAINS(QString::fromStdString(designer.read("levels/east.dusk")), "port.tmx");
        QCOMPARE_GT(designer.fadeIn("port"), 0);
    }

    void thePanelFollowsTheWorldAndShowsABadMap() {
        Designer designer;
        const auto* list = designer.find<QListWidget>("levels");
        designer.write("bad.tmx", "<map");
        writeWorld(designer, {"west", "east", "bad"});
        QTRY_COMPARE_WITH_TIMEOUT(designer.status(), "Levels: 3; with problems: 1", 30000);
        VERIFY_CONTAINS(list->findItems("bad", Qt::MatchStartsWith).at(0)->toolTip(), "bad.tmx");
        const auto grassOf = [&] {
            const QImage icon = list->findItems("west", Qt::MatchStartsWith)
                                    .at(0)
                                    ->icon()
                                    .pixmap(list->iconSize())
                                    .toImage();
            return icon.pixelColor(icon.width() * 3 / 4, icon.height() * 7 / 8).green();
        };
        QTRY_COMPARE_WITH_TIMEOUT(grassOf(), Town::grass[1], 30000);
        designer.scrub(12, 23);
        QTRY_VERIFY_WITH_TIMEOUT(grassOf() < Town::grass[1] / 2, 30000);
    }
};

DUSKLINE_SUITE("levels", LevelsTest, QApplication)
#include "levels_test.moc"
