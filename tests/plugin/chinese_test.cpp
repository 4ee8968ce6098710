#include "tests/plugin/driver.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLibraryInfo>
#include <QMenu>
#include <QTest>
#include <QTranslator>
#include <QTreeView>

using namespace duskline::test;

class ChineseTest : public QObject {
    Q_OBJECT

    QTranslator qt_;

private slots:
    void initTestCase() {
        // Qt's own texts are the host's to translate.
        QVERIFY(qt_.load("qtbase_zh_CN", QLibraryInfo::path(QLibraryInfo::TranslationsPath)));
        QCoreApplication::installTranslator(&qt_);
    }

    void noLabelOrMenuIsLeftInEnglish() {
        QLocale::setDefault(QLocale("zh_CN"));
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
};

QTEST_MAIN(ChineseTest)
#include "chinese_test.moc"
