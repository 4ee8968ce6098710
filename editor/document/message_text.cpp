#include "editor/document/message_text.h"

#include "editor/document/qt_values.h"

#include <QRegularExpression>

namespace duskline::editor {

namespace {

// The command line and games print these in English, so the editor knows them again by their words.
// %1 and %2 stand for text that stays as it is, and %9 for a message in its turn.
constexpr std::array causes{
    QT_TRANSLATE_NOOP("Messages", "%1: no such file"),
    QT_TRANSLATE_NOOP("Messages", "%1: is not a PNG or JPEG picture, nor an Aseprite file"),
    QT_TRANSLATE_NOOP("Messages", "%1: cannot be written: it is read-only"),
    QT_TRANSLATE_NOOP("Messages",
                      "%1: the file ends too early; it is cut short or a tag is not closed"),
    QT_TRANSLATE_NOOP("Messages", "%1: a merge conflict marker; resolve the conflict first"),
    QT_TRANSLATE_NOOP("Messages", "%1: is not a Tiled map, an LDtk project or a sprite sheet"),
    QT_TRANSLATE_NOOP("Messages", "%1: is not from an export, so it is not overwritten; export to "
                                  "another folder, or move that file away"),
    QT_TRANSLATE_NOOP("Messages", "%1: Duskline reads only PNG, JPEG and Aseprite files; export it "
                                  "as %2 in the same folder, and that is used"),
    QT_TRANSLATE_NOOP("Messages", "%1: no such file, so %2 is used in its place"),
    QT_TRANSLATE_NOOP("Messages", "%1: the GID %2 at column %3, row %4 is in no tileset, so it and "
                                  "any like it are left as gaps"),
    QT_TRANSLATE_NOOP("Messages",
                      "%1: the GID %2 is in no tileset, so it and any like it are left as gaps"),
    QT_TRANSLATE_NOOP("Messages", "it is never on: its intensity is 0"),
    QT_TRANSLATE_NOOP("Messages", "it is never on: its glare and its fade are 0"),
    QT_TRANSLATE_NOOP("Messages", "it is never on: its colour is black"),
    QT_TRANSLATE_NOOP("Messages",
                      "it is never on: its keys leave it dark whenever its schedule has it on"),
    QT_TRANSLATE_NOOP("Messages",
                      "it is never on: the zone that it stands in keeps its schedule off"),
    QT_TRANSLATE_NOOP("Messages", "it lights nothing, since no lit layer shares a channel with it"),
    QT_TRANSLATE_NOOP("Messages", "it is buried in a wall at %1, so none of its light comes out; "
                                  "move it, or turn its shadows off"),
    QT_TRANSLATE_NOOP("Messages", "it has no image, so it is not drawn"),
    QT_TRANSLATE_NOOP("Messages", "it has too few points to cover anything"),
    QT_TRANSLATE_NOOP(
        "Messages",
        "it has too few \"points\" to cast a shadow; a box or a circle needs \"shape\""),
    QT_TRANSLATE_NOOP("Messages",
                      "it is to come on and go off at the same hour, so it is always on"),
    QT_TRANSLATE_NOOP("Messages", "the scene has no moment called %1, so it is always on"),
    QT_TRANSLATE_NOOP("Messages",
                      "the scene has no preset called %1, so it shines as a plain light"),
    QT_TRANSLATE_NOOP("Messages", "the scene has no sheet called %1"),
    QT_TRANSLATE_NOOP("Messages", "the sheet %1 has no frame called %2"),
    QT_TRANSLATE_NOOP("Messages", "no layer is called %1, so it stands nowhere"),
    QT_TRANSLATE_NOOP("Messages", "nothing that it is repeated on has a collision shape"),
    QT_TRANSLATE_NOOP("Messages",
                      "nothing that is shown matches its \"for_each\", so it stands nowhere"),
    QT_TRANSLATE_NOOP("Messages",
                      "the type %1 is unknown, so it is kept but not drawn; the types are %2"),
    QT_TRANSLATE_NOOP("Messages",
                      "the key %1 is unknown, so it is kept but has no effect; did you mean %2?"),
    QT_TRANSLATE_NOOP("Messages", "the key %1 is unknown, so it is kept but has no effect"),
    QT_TRANSLATE_NOOP("Messages", "a custom effect has no source, so it is not drawn"),
    QT_TRANSLATE_NOOP("Messages",
                      "the parameter %1 of %2 is unknown, so it is kept but has no effect"),
    QT_TRANSLATE_NOOP("Messages",
                      "the parameter %1 of %2 is of the wrong type, so its default is used"),
};

constexpr std::array frames{
    QT_TRANSLATE_NOOP("Messages", "%9; point the map or the sheet that names it at its new place"),
    QT_TRANSLATE_NOOP("Messages", "tiles of %1 are not drawn: %9"),
    QT_TRANSLATE_NOOP("Messages", "the layer %1 is not drawn: %9"),
    QT_TRANSLATE_NOOP("Messages", "the level's background is not drawn: %9"),
    QT_TRANSLATE_NOOP(
        "Messages",
        "layer %1 has left the map; it is kept for what was added to it or refers to it"),
    QT_TRANSLATE_NOOP("Messages",
                      "%1 has left the map; it is kept, hidden, for the changes made to it"),
    QT_TRANSLATE_NOOP("Messages", "tiles of layer %1: %9"),
    QT_TRANSLATE_NOOP("Messages",
                      "objects of a missing template have only what the map says of them: %9"),
    QT_TRANSLATE_NOOP("Messages", "preset %1: %9"),
    QT_TRANSLATE_NOOP("Messages", "scene: %9"),
};

/// Nothing if the text is not of that pattern.
std::optional<QString> translatedAs(const char* pattern, const QString& english) {
    const QRegularExpression placeholder(R"(\\?%(\d))");
    const QString expression =
        QRegularExpression::escape(pattern).replace(placeholder, R"((?<p\1>.+?))");
    const auto parts =
        QRegularExpression(QRegularExpression::anchoredPattern(expression)).match(english);
    if (!parts.hasMatch())
        return std::nullopt;
    // In one pass, so that a "%2" in a user's name stays text.
    const QString words = QCoreApplication::translate("Messages", pattern);
    QString result;
    qsizetype done = 0;
    for (const auto& place : placeholder.globalMatch(words)) {
        const QString part = parts.captured('p' + place.captured(1));
        result += words.mid(done, place.capturedStart() - done) +
                  (place.captured(1) == "9" ? messageText(part) : part);
        done = place.capturedEnd();
    }
    return result + words.mid(done);
}

} // namespace

QString messageText(const QString& english) {
    if (QCoreApplication::translate("Messages", causes.front()) == causes.front())
        return english;
    for (const char* pattern : frames)
        if (const std::optional<QString> text = translatedAs(pattern, english))
            return *text;
    const auto owner =
        QRegularExpression(R"(^([a-z_]+) (?:with id )?(".*?"|\d+)(?:, effect)?: (.+)$)")
            .match(english);
    if (owner.hasMatch())
        return QCoreApplication::translate("Messages", "%1 %2: %3")
            .arg(asLabel(owner.captured(1).toStdString()), owner.captured(2),
                 messageText(owner.captured(3)));
    for (const char* pattern : causes)
        if (const std::optional<QString> text = translatedAs(pattern, english))
            return *text;
    return english;
}

} // namespace duskline::editor
