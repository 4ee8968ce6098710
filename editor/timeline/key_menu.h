#pragma once

#include "editor/commands/binding.h"

class QMenu;

namespace duskline::editor {

/// Adds what can be done to a property's key at an hour, if it has one, and to all its keys.
void addKeyChoices(QMenu& menu, const Binding& binding, double hour);

} // namespace duskline::editor
