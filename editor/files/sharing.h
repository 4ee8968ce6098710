#pragma once

#include "editor/document/workspace.h"

class QWidget;

// Taking a day or presets from another scene's file. A scene with no layers serves as a library.
namespace duskline::editor {

void takeDayFromFile(Workspace& workspace, QWidget* parent);
void takePresetsFromFile(Workspace& workspace, QWidget* parent);

} // namespace duskline::editor
