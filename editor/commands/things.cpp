#include "editor/commands/things.h"

#include "editor/commands/command_text.h"
#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "scene/walk.h"

namespace duskline::editor {

namespace {

QString subjectOf(const Workspace& workspace, const Selector& copies) {
    if (const Sheet* sheet = findSheet(workspace.document.scene().sheets, copies.sheet))
        for (const TileId tile : copies.tiles)
            if (sheet->has(tile) && !sheet->tile(tile).className.empty())
                return toQt(sheet->tile(tile).className);
    return copies.image.empty() ? toQt(copies.sheet) : toQt(copies.image);
}

} // namespace

const ThingRule* ruleFor(const Scene& scene, const Selector& copies, Vec2 size) {
    const ThingRule* found = nullptr;
    forEachShown(scene, [&](const Object& object, const Layer&) {
        if (const auto* rule = std::get_if<ThingRule>(&object);
            rule && rule->forEach == copies && rule->size == size && !rule->splits &&
            !rule->joins.active)
            found = rule;
    });
    return found;
}

void shapeThings(Workspace& workspace, const Selector& copies, Vec2 size, ThingShape shape) {
    const QString label = CommandText::tr("Correct thing");
    if (const ThingRule* known = ruleFor(workspace.document.scene(), copies, size)) {
        const Id id = known->id;
        workspace.document.edit(label, {SetValue{{id}, "shape", int(shape)}});
        workspace.selection.set({id});
        return;
    }
    ThingRule rule;
    rule.name = CommandText::tr("Shape of %1").arg(subjectOf(workspace, copies)).toStdString();
    rule.forEach = copies;
    rule.size = size;
    rule.form = shape;
    addObject(workspace, rule, label);
}

void joinThings(Workspace& workspace, const Selector& one, const Selector& other) {
    ThingRule rule;
    rule.name = CommandText::tr("Join of %1").arg(subjectOf(workspace, one)).toStdString();
    rule.forEach = one;
    rule.joins = other;
    addObject(workspace, rule, CommandText::tr("Join things"));
}

void splitOff(Workspace& workspace, const Selector& tiles) {
    ThingRule rule;
    rule.name = CommandText::tr("Split of %1").arg(subjectOf(workspace, tiles)).toStdString();
    rule.forEach = tiles;
    rule.splits = true;
    addObject(workspace, rule, CommandText::tr("Split thing"));
}

} // namespace duskline::editor
