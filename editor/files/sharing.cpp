#include "editor/files/sharing.h"

#include "editor/commands/create.h"
#include "editor/commands/presets.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/background.h"
#include "scene/scene_file.h"

namespace duskline::editor {

namespace {

class SharingText {
    Q_DECLARE_TR_FUNCTIONS(Sharing)
};

void withOtherScene(Workspace& workspace, QWidget* parent, const QString& title,
                    const std::function<void(const Scene&)>& use) {
    const QString file =
        askForScene(parent, title, QFileInfo(workspace.document.likelyFile()).path());
    if (file.isEmpty())
        return;
    attempt(parent, SharingText::tr("The file cannot be opened."), [&] {
        if (const auto other = fromBackground(workspace, parent, title, [file](Progress&) {
                return loadScene(toPath(file)).scene;
            }))
            use(*other);
    });
}

} // namespace

void takeDayFromFile(Workspace& workspace, QWidget* parent) {
    withOtherScene(workspace, parent, SharingText::tr("Take the day from a scene"),
                   [&](const Scene& other) { applyDay(workspace, other); });
}

void takePresetsFromFile(Workspace& workspace, QWidget* parent) {
    withOtherScene(workspace, parent, SharingText::tr("Take the presets from a scene"),
                   [&](const Scene& other) {
                       importPresets(workspace, other);
                       emit workspace.document.announced(
                           SharingText::tr("Presets taken: %1").arg(other.presets.size()));
                   });
}

} // namespace duskline::editor
