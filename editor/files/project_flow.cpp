#include "editor/files/project_flow.h"

#include "editor/dialogs/dialogs.h"
#include "editor/document/level_follower.h"
#include "editor/document/lighting_names.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/background.h"
#include "exchange/messages.h"
#include "exchange/project/project_autolight.h"
#include "exchange/project/project_sync.h"
#include "scene/project/commons.h"
#include "scene/project_file.h"
#include "scene/value_text.h"

#include <QDir>

namespace duskline::editor {

void ProjectFlow::openFolder() {
    if (const QString folder = askForMapFolder(parent_, QFileInfo(context_.likelyFile()).path());
        !folder.isEmpty())
        opening_.openFile(folder);
}

void ProjectFlow::moveIntoProject() {
    Document& document = workspace_.document;
    if (document.filePath().isEmpty() && !saving_.save())
        return;
    const QString file =
        askForProject(parent_, QFileInfo(document.filePath()).dir().filePath("game.duskproject"));
    if (file.isEmpty())
        return;
    attempt(parent_, tr("The scene cannot be moved into that project."), [&] {
        requireWithinProject(toPath(document.filePath()), toPath(file));
        const ProjectData fresh = newProject();
        const ProjectData project = updateProject(
            toPath(file), [](ProjectData&) {}, &fresh);
        document.edit(
            tr("Move into a project"),
            {ReplaceScene{Shared(joined(document.scene(), toUtf8(withLinksFollowed(toPath(file))),
                                        project.commons))}});
        saving_.save(); // That lists it there.
    });
}

void ProjectFlow::addMaps() {
    OpenProject* project = workspace_.document.project();
    const QString source = askForWorld(parent_, QFileInfo(project->file()).path());
    if (!source.isEmpty())
        attempt(parent_, tr("The maps cannot be added."), [&] {
            addSource(toPath(project->file()), toPath(source));
            project->refresh();
        });
}

void ProjectFlow::lightAllLevels() {
    Document& document = workspace_.document;
    context_.finishTyping();
    QStringList views{tr("Guess from the maps")};
    const Property& row = *tableOf(Scene()).find("perspective");
    for (std::size_t i = 0; i < row.choices.size(); ++i)
        views << tableText(choiceLabel(row, i));
    const qsizetype view = views.indexOf(askForChoice(
        parent_, tr("Light all levels"),
        tr("Each level is lit and saved, which Undo cannot take back.\nWhat is their perspective?"),
        views));
    if (view < 0)
        return;
    AutolightOptions options{.nameOf = lightingName};
    if (view > 0)
        options.perspective = Perspective(view - 1);
    if ((document.isModified() || document.project()->isModified()) && !saving_.save())
        return;
    const auto light = [options, file = toPath(document.project()->file()),
                        open = document.project()->openScenes(),
                        turn = LevelFollower::of(*document.project()).turn()](Progress& progress) {
        const std::lock_guard lock(*turn);
        syncProject(file, {.open = open});
        QStringList failures;
        autolightProject(file, options, [&](const LevelReport& report) {
            if (report.outcome == Outcome::Failed)
                failures << messageText(report.notes.front());
            // Once it saves, it goes on to the end.
            if (report.stage.has(msg::stageLook))
                progress.report(report.done, report.total + 1);
        });
        return failures;
    };
    attempt(parent_, tr("The levels cannot be lit."), [&] {
        const auto failures =
            fromBackground(workspace_, parent_, tr("Lighting all levels…"), light);
        if (!failures)
            return;
        // With no step to undo, since this level alone would go back.
        document.take(Opened::fromFile(document.filePath()));
        workspace_.showTheEvening();
        emit document.announced(tr("All levels are lit, and saved"));
        tellOfFailures(parent_, tr("These levels were left as they are:"), *failures);
    });
}

} // namespace duskline::editor
