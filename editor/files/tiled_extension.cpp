#include "editor/files/tiled_extension.h"

#include "editor/app/own_programs.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <cassert>

namespace duskline::editor {

namespace {

class ExtensionText {
    Q_DECLARE_TR_FUNCTIONS(TiledExtension)
};

QString programCalled(const QString& name) {
    const QString found = findOwnProgram(name);
    return found.isEmpty() ? name : found;
}

QString install() {
#ifdef Q_OS_LINUX
    const QString tiled = "tiled";
#else
    const QString tiled = "Tiled";
#endif
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
                      '/' + tiled + "/extensions/duskline");
    QFile script(":/duskline/tiled/duskline.js");
    createFolder(toPath(folder.path()));
    [[maybe_unused]] const bool isBuiltIn = script.open(QIODevice::ReadOnly);
    assert(isBuiltIn);
    // As JSON, so that no path can be taken for code.
    const QJsonObject programs{{"command", programCalled("duskline")},
                               {"editor", programCalled("duskline-editor")}};
    const QByteArray text =
        script.readAll().replace(R"({ command: "duskline", editor: "duskline-editor" })",
                                 QJsonDocument(programs).toJson(QJsonDocument::Compact));
    writeFileAtomically(toPath(folder.filePath("duskline.js")), text.toStdString());
    return QDir::toNativeSeparators(folder.path());
}

} // namespace

void offerTiledExtension(QWidget* parent) {
    QString folder;
    if (attempt(parent, ExtensionText::tr("The extension was not installed."),
                [&] { folder = install(); }))
        tell(parent,
             ExtensionText::tr("Tiled now has Map > Light in Duskline, and Duskline scenes under "
                               "File > Export As. "
                               "Restart Tiled if they do not show.\n\nTo remove them, delete %1")
                 .arg(folder));
}

} // namespace duskline::editor
