#include "tests/plugin/driver.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLibraryInfo>
#include <QListWidget>
#include <QMenu>
#include <QTranslator>

using namespace duskline::test;

class ChineseTest : public QObject {
    Q_OBJECT

    QTranslator qt_;

private slots:
    void initTestCase() {
        QLocale::setDefault(QLocale("zh_CN"));
        // Qt's own texts are the host's to translate.
        QVERIFY(qt_.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
        QCoreApplication::installTranslator(&qt_);
    }

    void everyProblemIsTranslatedButNoUsersText() {
        Driver driver;
        driver.open(
            R"({"type": "light", "name": "%2: no such file", "intensity": 0}, {"type": "light", "glare": 0, "fade": 0},
            {"type": "light", "color": "#000000", "preset": "x"}, {"type": "light", "channels": [4], "fad": 1, "zzzzzz": 1},
            {"type": "light", "schedule": {"on": 3, "off": 3}, "for_each": {"class": "x"}},
            {"type": "light", "schedule": {"on": "x"}, "for_each": {"layer": "x"}},
            {"type": "light", "position": [900, 0]}, {"type": "occluder", "shape": "circle", "radius": 300, "position": [900, 0]},
            {"type": "occluder"}, {"type": "occluder", "shape": "collision"}, {"type": "zone"}, {"type": "x"}, {"type": "sprite"},
            {"type": "sprite", "image": "x.png"}, {"type": "sprite", "image": "scene.dusk"}, {"type": "sprite", "sheet": "x"},
            {"type": "sprite", "image": "art.png", "effects": [{"type": "custom"},
             {"type": "custom", "source": "duskline:ripple", "parameters": {"x": 1, "speed": true}}]})",
            R"("zzzzzz": 1)");
        const auto* list = driver.find<QListWidget>("problems");
        QTRY_COMPARE_GE(list->count(), 24);
        QStringList rows;
        for (int row = 0; row < list->count(); ++row)
            rows << list->item(row)->text();
        QCOMPARE(rows.filter(QRegularExpression("[a-z]+ [a-z]+ [a-z]+")),
                 QStringList("灯光 \"%2: no such file\"：它从不亮起：强度为 0"));
    }

    void noLabelOrMenuIsLeftInEnglish() {
        Driver driver;
        driver.open(
            R"({"type": "light"}, {"type": "occluder", "shape": "box"}, {"type": "zone"}, {"type": "black_hole"}, {"type": "marker"},
            {"type": "sprite", "image": "art.png", "effects": [{"type": "vortex"}, {"type": "custom", "source": "duskline:ripple"}]})");
        QStringList texts;
        driver.find("tree")->setFocus();
        for (int row = 0; row < 8; ++row) {
            for (const QWidget* widget : driver.window->findChildren<QWidget*>()) {
                texts << widget->toolTip() << widget->accessibleName();
                if (qobject_cast<const QLabel*>(widget) != nullptr ||
                    qobject_cast<const QAbstractButton*>(widget) != nullptr)
                    texts << widget->property("text").toString();
                for (const QAction* action : widget->actions())
                    texts << action->text();
            }
            Driver::key(Qt::Key_Down);
        }
        const QRegularExpression chinese(R"(\p{Han})");
        const QRegularExpression word("[A-Za-z]{3}");
        QCOMPARE_GT(texts.filter(chinese).size(), 1000);
        texts.removeIf([&](const QString& text) {
            return text.contains(chinese) || !text.contains(word) || text.contains("art.png") ||
                   text.contains("duskline:");
        });
        texts.removeDuplicates();
        QCOMPARE(texts.join('|'), "");
    }

    void faultsOfSyntaxAndOfLimitsAreTranslated() {
        Driver driver;
        for (const auto& [name, text, said] :
             {std::tuple<std::string, std::string, QString>("a.dusk", "{\n\"a\": 1,}",
                                                            "a.dusk:2：此右括号前有多余的逗号"),
              {"b.dusk", R"({"format": "duskline", "hour": true})",
               "hour：应为一个数，实际为 true"},
              {"c.dusk", std::string(70, '['), "括号嵌套深度超过上限 64"},
              {"d.tmx", "<map><layer", "文件过早结束"}}) {
            driver.write(name, text);
            QString error;
            QVERIFY(!driver.editor->open(driver.qtPath(name), &error));
            VERIFY_CONTAINS(error, said);
        }
    }
};

DUSKLINE_SUITE("chinese", ChineseTest, QApplication)
#include "chinese_test.moc"
