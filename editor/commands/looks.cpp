#include "editor/commands/looks.h"

#include "base/text.h"
#include "editor/commands/command_text.h"
#include "editor/commands/create.h"
#include "image/color_table.h"
#include "image/messages.h"
#include "scene/walk.h"

#include <QFileInfo>

namespace duskline::editor {

void giveLook(Swirl& swirl, SwirlLook look) {
    constexpr std::array colors{"#a060ff", "#ff6a20", "#50d8ff", "#f0faffd8", "#ffffff00"};
    const bool shines = look != SwirlLook::Whirlpool && look != SwirlLook::Plain;
    swirl.glow = parseColor(colors.at(std::size_t(look))).value();
    swirl.light = shines ? 1.2 : 0;
    swirl.sparks = shines ? 1.0 : 0;
}

void applyLook(Workspace& workspace, const Address& swirl, SwirlLook look) {
    Swirl wanted;
    giveLook(wanted, look);
    workspace.document.edit(CommandText::tr("Change look"),
                            {SetValue{swirl, "glow", wanted.glow},
                             SetValue{swirl, "light", wanted.light},
                             SetValue{swirl, "sparks", wanted.sparks}});
}

void addColorTable(Workspace& workspace, const QString& file) {
    Lut lut;
    lut.file = loadAsset(workspace.document, Kind::ImagePath, file);
    lut.name = QFileInfo(file).completeBaseName().toStdString();
    if (!ColorTable::in(workspace.document.assets().picture(lut.file)->pixels))
        throw Failure(msg::notAColorTable(inQuotes(QFileInfo(file).fileName().toStdString())));
    bool isInUse = false;
    forEachObject(workspace.document.scene(), [&](const Object& object) {
        const auto* other = std::get_if<Lut>(&object);
        isInUse = isInUse || (other != nullptr && other->file == lut.file);
    });
    if (isInUse)
        return;
    // One that is added while a state is edited belongs to that state.
    const QString label = CommandText::tr("Add colour table");
    const Gesture gesture = workspace.document.newGesture();
    const State* state = workspace.states.edited();
    lut.strength = state != nullptr ? 0.0 : 1.0;
    const Id id = addObject(workspace, lut, label, gesture);
    if (state != nullptr) {
        State changed = *workspace.states.edited();
        changed.changes.emplace_back(Subject{.id = id}, *tableOf(lut).find("strength"), false,
                                     Animated(1.0));
        workspace.document.edit(label, {withState(workspace.document.scene(), std::move(changed))},
                                gesture);
    }
}

} // namespace duskline::editor
