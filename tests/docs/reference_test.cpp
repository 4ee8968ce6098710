#include "base/files.h"
#include "base/text.h"
#include "scene/problems.h"
#include "scene/scene_file.h"
#include "scene/tables.h"
#include "scene/value_text.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace duskline;

namespace {

std::string valuesOf(const Property& row) {
    constexpr std::array kinds{"true or false",
                               "",
                               "text",
                               "number",
                               "point",
                               "colour",
                               "object",
                               "object of hours",
                               "hour or moment",
                               "list of 1 to 8",
                               "points",
                               "object",
                               "[selector](file-format.md#for_each)",
                               "[grid](file-format.md#tiles)",
                               "image path",
                               "effect path",
                               "text or number",
                               "list of texts"};
    std::string text = kinds.at(std::size_t(row.kind));
    for (const std::string_view choice : row.choices)
        text += (text.empty() ? "`" : ", `") + std::string(choice) + "`";
    if (row.kind == Kind::Number || row.kind == Kind::Point)
        text += ", " + formatNumber(row.valid.min) + " to " + formatNumber(row.valid.max);
    if (!row.unit.empty())
        text += " " + std::string(row.unit);
    return text + (row.keyable ? " ◇" : "");
}

std::string sectionFor(const Table& table, bool typed) {
    std::string text = "\n## " + std::string(table.label) + "\n\n";
    if (typed)
        text += "`\"type\": \"" + std::string(table.type) + "\"`\n\n";
    text += "| Key | Values | Default | Meaning |\n|---|---|---|---|\n";
    for (const Property& row : table.rows)
        text += "| `" + std::string(row.key) + "` | " + valuesOf(row) + " | `" +
                formatValue(row, row.defaultValue) + "` | " + std::string(row.help) + " |\n";
    return text;
}

std::string reference() {
    std::string text =
        "# Properties\n\n"
        "Generated from the property tables: `DUSKLINE_WRITE_DOCS=1 scripts/test -R reference`.\n\n"
        "`sky.night` is the key `night` in the nested object `sky`. ◇ marks a property that can "
        "have\n"
        "[keys](file-format.md#keys).\n";
    text += sectionFor(tableOf(Scene()), false) + sectionFor(tableOf(Layer()), false);
    for (const Object& object : knownTypes<Object>())
        text += sectionFor(*recordOf(object).table, true);
    for (const Effect& effect : knownTypes<Effect>())
        text += sectionFor(*recordOf(effect).table, true);
    return text;
}

std::string read(const std::filesystem::path& file) {
    return readFile(file, limits::sceneFileBytes);
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

    const std::filesystem::path docs_ = std::filesystem::path(DUSKLINE_SOURCE_DIR) / "docs";

private slots:
    void thePropertyReferenceIsCurrent() {
        if (qEnvironmentVariableIsSet("DUSKLINE_WRITE_DOCS"))
            writeFileAtomically(docs_ / "properties.md", reference());
        QVERIFY2(read(docs_ / "properties.md") == reference(),
                 "run this test with DUSKLINE_WRITE_DOCS=1");
    }

    void theFormatsExampleLoadsWithNoWarning() {
        const QString page = QString::fromStdString(read(docs_ / "file-format.md"));
        const QString example = QRegularExpression("```json\n([^`]*)```").match(page).captured(1);
        QVERIFY(findProblems(parseScene(example.toStdString(), "/example.dusk").scene).empty());
    }
};

DUSKLINE_SUITE("reference", ReferenceTest, QCoreApplication)
#include "reference_test.moc"
