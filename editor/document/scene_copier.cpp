#include "editor/document/scene_copier.h"

#include "base/files.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "scene/project/commons.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"

namespace duskline::editor {

SceneCopier::SceneCopier(const Document& document, std::chrono::milliseconds delay, Project project)
    : document_(document), project_(project) {
    writer_.setMaxThreadCount(1);
    wait_.setSingleShot(true);
    wait_.setInterval(delay);
    connect(&wait_, &QTimer::timeout, this, &SceneCopier::startCopy);
}

std::array<QString, 2> SceneCopier::projectFilesOf(const QString& copy) {
    return {copy + ".saved.duskproject", copy + ".duskproject"};
}

std::function<void()> SceneCopier::writerTo(const QString& file) const {
    const OpenProject* project = document_.project();
    std::vector<Shared<Commons>> versions;
    if (project_ == Project::KeptBeside && project != nullptr && project->isModified())
        versions = {project->saved().commons, project->commons()};
    return [file, versions,
            scene = Shared(project_ == Project::WrittenIn ? standalone(document_.scene())
                                                          : document_.scene())] {
        const std::array beside = projectFilesOf(file);
        for (std::size_t i = 0; i < beside.size(); ++i) {
            if (versions.empty()) {
                QFile::remove(beside[i]);
                continue;
            }
            ProjectData shared;
            shared.commons = versions[i];
            writeFileAtomically(toPath(beside[i]), formatProject(shared, toPath(beside[i])));
        }
        writeFileAtomically(toPath(file), formatScene(*scene, toPath(file)));
    };
}

void SceneCopier::copySoon(const QString& file) {
    file_ = file;
    if (!wait_.isActive())
        wait_.start();
}

void SceneCopier::copyNow(const QString& file) {
    stop();
    writerTo(file)();
}

void SceneCopier::stop() {
    wait_.stop();
    writer_.clear();
    writer_.waitForDone();
}

void SceneCopier::startCopy() {
    writer_.clear();
    writer_.start([this, write = writerTo(file_)] {
        try {
            write();
        } catch (const std::exception&) {
            emit failed(messageText(caughtMessage()));
        }
    });
}

} // namespace duskline::editor
