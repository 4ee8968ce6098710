#include "editor/files/flow_context.h"

#include "editor/document/qt_values.h"
#include "editor/files/map_scenes.h"

#include <QApplication>
#include <QDir>
#include <QPointer>
#include <QWidget>

namespace duskline::editor {

void FlowContext::finishTyping() const {
    if (QWidget* focused = QApplication::focusWidget(); parent_->isAncestorOf(focused)) {
        const QPointer<QWidget> typing(focused);
        focused->clearFocus();
        (typing && typing->isVisible() ? typing.data() : parent_)->setFocus();
    }
}

QString FlowContext::likelyFile() const {
    if (!workspace_.document.likelyFile().isEmpty())
        return workspace_.document.likelyFile();
    if (const std::optional<MapLink>& link = workspace_.document.scene().map)
        return sceneFileFor(*link);
    for (const Layer& layer : workspace_.document.scene().layers) {
        for (const Object& object : layer.objects) {
            const auto* sprite = std::get_if<Sprite>(&object);
            if (const Picture* picture =
                    sprite != nullptr ? workspace_.pictureOf(*sprite) : nullptr) {
                const QFileInfo image(toQt(picture->file));
                return image.dir().filePath(image.completeBaseName() + ".dusk");
            }
        }
    }
    return QDir::current().filePath("untitled.dusk");
}

} // namespace duskline::editor
