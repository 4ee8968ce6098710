#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace duskline::editor {

/// A link to a map, asking which level if it has several. Nothing if that is cancelled. Given
/// `wantsAll`, it offers all levels too, and sets that if they are chosen. Throws an Error.
std::optional<MapLink> askForLink(Workspace& workspace, QWidget* parent, const QString& file,
                                  bool* wantsAll = nullptr);

/// Puts a map into the open scene, in place of the one it has, as one step. Throws an Error.
void importMap(Workspace& workspace, QWidget* parent, const MapLink& link);
/// Makes the map's layers the scene's own.
void unlinkMap(Workspace& workspace);

/// Asks for frames and adds a sprite for each: from a sheet file, which joins the scene, or with
/// none from the sheets that it has. Throws an Error.
void addSpritesFromSheet(Workspace& workspace, QWidget* parent, const QString& file, Vec2 position);

} // namespace duskline::editor
