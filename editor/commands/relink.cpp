#include "editor/commands/relink.h"

#include "editor/commands/create.h"
#include "editor/document/preset_edits.h"
#include "editor/document/qt_values.h"
#include "scene/walk.h"

#include <QDir>

namespace duskline::editor {

bool canRelink(const Scene& scene, const std::string& file) {
    bool isNamed = false;
    forEachPath(scene, [&](Id, ConstRecord, const Property&, const std::string& path) {
        isNamed = isNamed || path == file;
    });
    return isNamed;
}

void relink(Workspace& workspace, Kind kind, const std::string& missing, const QString& found) {
    Document& document = workspace.document;
    std::map<std::string, std::string> moved{{missing, loadAsset(document, kind, found)}};
    const QDir oldFolder = QFileInfo(toQt(missing)).dir();
    forEachPath(
        document.scene(), [&](Id, ConstRecord, const Property& row, const std::string& path) {
            if (moved.contains(path) || document.assets().errorOf(path).empty())
                return;
            const std::string there = QDir::cleanPath(QFileInfo(found).absoluteDir().filePath(
                                                          oldFolder.relativeFilePath(toQt(path))))
                                          .toStdString();
            if (QFileInfo::exists(toQt(there)) && document.reloadAsset(row.kind, there).empty())
                moved[path] = there;
        });
    const auto replacement = [&](const Property& row, const Value& value) {
        const auto entry = row.isPath() ? moved.find(std::get<std::string>(value)) : moved.end();
        return entry != moved.end() ? std::optional<Value>(entry->second) : std::nullopt;
    };
    document.edit(QCoreApplication::translate("Commands", "Relink"),
                  editsReplacing(document.scene(), replacement));
}

} // namespace duskline::editor
