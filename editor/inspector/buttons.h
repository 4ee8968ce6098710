#pragma once

#include "editor/document/workspace.h"

#include <QList>

class QWidget;

// The inspector's buttons that are not about one property.
namespace duskline::editor {

QWidget* makeDayPresetButton(Workspace& workspace);
/// For the selected black hole, or for one of the selected sprite's vortices.
QWidget* makeSwirlLookButton(Workspace& workspace, std::optional<std::size_t> effect);
/// Null for a layer that holds nothing of a map.
QWidget* makeCastShadowsButton(Workspace& workspace, Id layer);
QWidget* makeAddEffectButton(Workspace& workspace);
/// Earlier, later and remove, for one of a sprite's effects.
QList<QWidget*> makeEffectButtons(Workspace& workspace, Id sprite, std::size_t index);

} // namespace duskline::editor
