#include "editor/document/scene_copier.h"

#include "base/files.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "scene/scene_file.h"

namespace duskline::editor {

namespace {

void write(const Scene& scene, const QString& file) {
    writeFileAtomically(toPath(file), formatScene(scene, toPath(file)));
}

} // namespace

SceneCopier::SceneCopier(const Document& document, std::chrono::milliseconds delay)
    : document_(document) {
    writer_.setMaxThreadCount(1);
    wait_.setSingleShot(true);
    wait_.setInterval(delay);
    connect(&wait_, &QTimer::timeout, this, &SceneCopier::startCopy);
}

void SceneCopier::copySoon(const QString& file) {
    file_ = file;
    if (!wait_.isActive())
        wait_.start();
}

void SceneCopier::copyNow(const QString& file) {
    stop();
    write(document_.scene(), file);
}

void SceneCopier::stop() {
    wait_.stop();
    writer_.clear();
    writer_.waitForDone();
}

void SceneCopier::startCopy() {
    writer_.clear();
    writer_.start([this, file = file_, scene = std::make_shared<const Scene>(document_.scene())] {
        try {
            write(*scene, file);
        } catch (const std::exception& error) {
            emit failed(messageText(error));
        }
    });
}

} // namespace duskline::editor
