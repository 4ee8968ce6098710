#include "tests/package/commands.h"
#include "tests/support/maps.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>

using namespace duskline;
using namespace duskline::test;

namespace {

QByteArray sceneWith(const QByteArray& objects) {
    return R"({"format": "duskline", "layers": [{"objects": [)" + objects + "]}]}";
}

QByteArray mapWith(int side, const QByteArray& inside) {
    return QByteArray::fromStdString(tmx(side, side, "@")).replace('@', inside);
}

} // namespace

class LimitsTest : public QObject {
    Q_OBJECT

    using Maker = std::function<QByteArray()>;
    Scratch scratch_;

private slots:
    void whatIsPastALimitIsRefusedWithinTwoGigabytes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Maker>("make");
        QTest::addColumn<QString>("limit");
        const auto row = [](const char* name, const char* limit, const Maker& make) {
            QTest::newRow(name) << name << make << limit;
        };
        row("large.dusk", "limit of 128 MB", [] { return QByteArray(129 << 20, ' '); });
        row("deep.dusk", "limit of 64", [] {
            return sceneWith(QByteArray(R"({"type": "light"},)").repeated(900'000) +
                             QByteArray(100'000, '['));
        });
        row("objects.dusk", "objects than the limit of 1000000", [] {
            return sceneWith(QByteArray(R"({"type": "light"},)").repeated(7'000'000) + "{}");
        });
        row("layers.dusk", "layers than the limit of 10000",
            [] { return R"({"layers": [)" + QByteArray("{},").repeated(9'000'000) + "{}]}"; });
        row("points.dusk", "limit of 20000", [] {
            return sceneWith(R"({"type": "zone", "points": [)" +
                             QByteArray("[1,2],").repeated(7'000'000) + "[0,0]]}");
        });
        row("values.dusk", "values than the limit of 25000000", [] {
            return R"({"properties": {"a": [)" + QByteArray("[],").repeated(40'000'000) + "0]}}";
        });
        row("tiles.dusk", "32000000 tiles", [] {
            return sceneWith(
                R"({"type": "tiles", "grid": {"reach": [0, 0, 1, 1], "count": 4000000000, "data": ""}})");
        });
        row("image.dusk", "limit of 16384 a side",
            [] { return sceneWith(R"({"type": "sprite", "image": "vast.png"})"); });
        row("output.dusk", "limit of 16384 a side",
            [] { return QByteArray(R"({"format": "duskline", "size": [90000, 90000]})"); });
        row("cells.tmx", "limit of", [] {
            return mapWith(
                90000,
                R"(<layer width="90000" height="90000"><data encoding="csv">1</data></layer>)");
        });
        row("tags.tmx", "limit of 8000000",
            [] { return mapWith(1, QByteArray("<a/>").repeated(30'000'000)); });
        row("objects.tmx", "objects than the limit of 100000", [] {
            return mapWith(1, "<objectgroup>" + QByteArray("<object x='1'/>").repeated(3'000'000) +
                                  "</objectgroup>");
        });
        row("deep.tmx", "deeper than the limit of 64", [] {
            return mapWith(1, QByteArray("<a>").repeated(12'000'000) +
                                  QByteArray("</a>").repeated(12'000'000));
        });
        row("layers.tmx", "layers than the limit of 10000",
            [] { return mapWith(1, QByteArray("<layer name='a'/>").repeated(3'000'000)); });
        row("large.tmx", "limit of 256 MB", [] { return QByteArray(257 << 20, ' '); });
        row("deep.ldtk", "limit of 64",
            [] { return R"({"levels": )" + QByteArray(9'000'000, '['); });
        row("sheet.json", "values than the limit of 25000000",
            [] { return R"({"frames": [)" + QByteArray("{},").repeated(40'000'000) + "{}]}"; });
        row("points.tmx", "20000", [] {
            return mapWith(1, "<objectgroup><object><polygon points='" +
                                  QByteArray("1,2 ").repeated(20'000'000) +
                                  "'/></object></objectgroup>");
        });
    }
    // How long each takes is printed, for docs/limits.md, and not judged.
    void whatIsPastALimitIsRefusedWithinTwoGigabytes() {
        QFETCH(QString, name);
        QFETCH(Maker, make);
        QFETCH(QString, limit);
        scratch_.write("vast.png", filled(20000, 1, {0, 0, 0, 255}));
        QFile file(scratch_.qtPath(name.toStdString()));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(make()) > 0 && file.flush());
        const QString program = DUSKLINE_BIN_DIR "/duskline";
        QElapsedTimer timer;
        timer.start();
        const QString said = outputOf(
            "prlimit", {"--as=2000000000", program, name.endsWith(".dusk") ? "render" : "import",
                        file.fileName(), "-o",
                        scratch_.qtPath(name.endsWith(".dusk") ? "out.png" : "out.dusk")});
        qInfo("%lld ms", timer.elapsed());
        file.remove();
        VERIFY_CONTAINS(said, "failed: " + file.fileName());
        VERIFY_CONTAINS(said, limit);
    }

    void aGamesOwnDataMayUseOurWords() {
        scratch_.write("data.dusk",
                       sceneWith(R"({"type": "light", "properties": {"a\"": {"points": [)" +
                                 QByteArray("[1,2],").repeated(50'000) + "[0,0]]}}}")
                           .toStdString());
        QCOMPARE(run("duskline", {"check", scratch_.qtPath("data.dusk")}).error, "");
    }

    void runningOutOfMemoryNamesTheFile() {
        scratch_.write("many.dusk",
                       sceneWith(QByteArray(R"({"type": "light"},)").repeated(900'000) +
                                 R"({"type": "light"})")
                           .toStdString());
        VERIFY_CONTAINS(outputOf("prlimit", {"--as=600000000", DUSKLINE_BIN_DIR "/duskline",
                                             "check", scratch_.qtPath("many.dusk")}),
                        "many.dusk: there is not enough memory");
    }
};

DUSKLINE_SUITE("limits", LimitsTest, QCoreApplication)
#include "limits_test.moc"
