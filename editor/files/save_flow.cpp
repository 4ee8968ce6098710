#include "editor/files/save_flow.h"

#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/files/map_scenes.h"

#include <QDir>

namespace duskline::editor {

SaveFlow::SaveFlow(const FlowContext& context)
    : context_(context), recovery_(workspace_.document, recoveryFolder()),
      ownFile_(workspace_.document) {
    const auto remember = [&document = workspace_.document] {
        if (document.scene().map && !document.filePath().isEmpty() && !document.isModified())
            rememberSceneOf(*document.scene().map, document.filePath());
    };
    connect(&workspace_.document, &Document::filePathChanged, this, remember);
    connect(&workspace_.document, &Document::saved, this, remember);
}

bool SaveFlow::confirmClose() {
    context_.finishTyping();
    if (!workspace_.document.isModified())
        return true;
    const QString& file = workspace_.document.likelyFile();
    const SaveAnswer answer =
        askToSave(parent_, file.isEmpty() ? tr("Untitled") : QFileInfo(file).fileName());
    if (answer == SaveAnswer::Discard) {
        workspace_.document.dropProjectChanges(); // Other editors may have the project open.
        recovery_.allowLoss();
    }
    return answer == SaveAnswer::Discard || (answer == SaveAnswer::Save && save());
}

bool SaveFlow::save() {
    const QString file = workspace_.document.filePath();
    if (file.isEmpty())
        return saveAs();
    return (!workspace_.document.isFileChangedElsewhere() ||
            askToOverwrite(parent_, QFileInfo(file).fileName())) &&
           saveTo(file);
}

bool SaveFlow::saveAs() {
    const QString path = askWhereToSave(parent_, context_.likelyFile());
    return !path.isEmpty() && saveTo(path);
}

bool SaveFlow::saveTo(const QString& path) {
    context_.finishTyping();
    if (OpenProject* project = workspace_.document.project()) {
        project->refresh();
        if (project->hasConflict() &&
            !askToOverwrite(parent_, QFileInfo(project->file()).fileName()))
            return false;
    }
    return attempt(parent_, tr("The scene was not saved."), [&] {
        workspace_.document.saveAs(path);
        rememberFile(path);
        emit workspace_.document.announced(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

} // namespace duskline::editor
