#include "editor/commands/presets.h"
#include "editor/document/qt_values.h"
#include "resources/built_in_effects.h"
#include "resources/day_presets.h"
#include "scene/value_text.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QXmlStreamReader>

using namespace duskline;
using namespace duskline::editor;
using namespace duskline::test;

namespace {

/// What the editor shows from Qt-free tables and resources, where lupdate cannot look.
std::set<std::string> tableTexts() {
    std::set<std::string> texts{"dawn", "dusk"};
    const auto addTable = [&](const Table& table) {
        texts.emplace(table.label);
        for (const Property& row : table.rows) {
            for (const std::string_view text : {row.label, row.help, row.whenEmpty, row.group})
                texts.emplace(row.inspected ? text : "");
            for (std::size_t i = 0; i < row.choices.size(); ++i)
                texts.insert(choiceLabel(row, i));
        }
    };
    for (const Table* table : {&tableOf(Scene()), &tableOf(Layer()), &tableOf(ForeignObject()),
                               &tableOf(ForeignEffect())})
        addTable(*table);
    for (const Object& object : knownTypes<Object>())
        addTable(*recordOf(object).table);
    for (const Effect& effect : knownTypes<Effect>())
        addTable(*recordOf(effect).table);
    Assets assets;
    for (const std::string_view name : builtInEffects) {
        const std::string path = std::string(builtInPrefix) + std::string(name);
        assets.reload(Kind::EffectPath, path);
        addTable(assets.effect(path)->table);
        texts.insert(asWords(name).toStdString());
    }
    for (const std::string_view name : dayPresets)
        texts.insert(asWords(name).toStdString());
    for (const auto& entry : builtInPresets())
        texts.insert(entry.first);
    for (const QString& sample : QDir(DUSKLINE_SOURCE_DIR "/resources/samples")
                                     .entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        texts.insert(asWords(sample.toStdString()).toStdString());
    texts.erase("");
    return texts;
}

/// Each line of the tables of messages, as lupdate takes it.
std::string messageMarks() {
    const QRegularExpression line(R"(DUSKLINE_MESSAGE\(\s*\w+,(.*?")\);)",
                                  QRegularExpression::DotMatchesEverythingOption);
    std::string marks;
    for (const QFileInfo& folder :
         QDir(DUSKLINE_SOURCE_DIR).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        if (const auto table = toPath(folder.filePath()) / "messages.h"; exists(table))
            for (const auto& match :
                 line.globalMatch(toQt(readFile(table, limits::sceneFileBytes))))
                marks +=
                    "QT_TRANSLATE_NOOP(\"Messages\"," + match.captured(1).toStdString() + ");\n";
    return marks;
}

QStringList placeholdersIn(const QString& text) {
    QStringList found;
    for (const auto& match : QRegularExpression(R"(%L?\d)").globalMatch(text))
        found << match.captured();
    found.sort();
    return found;
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

    const std::filesystem::path chinese_ =
        DUSKLINE_SOURCE_DIR "/resources/translations/duskline_zh_CN.ts";

private slots:
    void theFileListsEveryText() {
        Scratch scratch;
        std::string marks = messageMarks();
        for (const std::string& text : tableTexts())
            marks += "QT_TRANSLATE_NOOP(\"Tables\", " + formatText(text) + ");\n";
        scratch.write("tables.cpp", marks);
        scratch.write("zh_CN.ts", readFile(chinese_, limits::sceneFileBytes));
        QProcess lupdate;
        lupdate.setWorkingDirectory(scratch.qtPath(""));
        const QString root = DUSKLINE_SOURCE_DIR;
        lupdate.start(DUSKLINE_LUPDATE, {"-silent", "-no-obsolete", "-locations", "none",
                                         "-extensions", "cpp,h", "-I", root, root + "/editor",
                                         root + "/plugin", "tables.cpp", "-ts", "zh_CN.ts"});
        QVERIFY(lupdate.waitForFinished(-1));
        // It warns of a text whose context at run time would not be the one that it lists.
        QCOMPARE(QString(lupdate.readAllStandardError()), "");
        if (qEnvironmentVariableIsSet("DUSKLINE_WRITE_DOCS"))
            writeFileAtomically(chinese_, scratch.read("zh_CN.ts"));
        QVERIFY2(scratch.read("zh_CN.ts") == readFile(chinese_, limits::sceneFileBytes),
                 "run this test with DUSKLINE_WRITE_DOCS=1, and translate what is new");
    }

    void everyTextIsTranslatedWithItsPlaceholders() {
        QXmlStreamReader xml(QByteArray::fromStdString(readFile(chinese_, limits::sceneFileBytes)));
        QString source;
        int count = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"),
                         qPrintable("unfinished: " + source));
                const QString translation = xml.readElementText();
                QVERIFY2(!translation.isEmpty() &&
                             placeholdersIn(translation) == placeholdersIn(source),
                         qPrintable(source));
                ++count;
            }
        }
        QCOMPARE_GT(count, 500);
    }
};

DUSKLINE_SUITE("translation", TranslationTest, QCoreApplication)
#include "translation_test.moc"
