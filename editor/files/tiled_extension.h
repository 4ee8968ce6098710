#pragma once

class QWidget;

namespace duskline::editor {

/// Writes the script into Tiled's folder of extensions, with the paths of this installation's
/// programs in it, and says how that went.
void offerTiledExtension(QWidget* parent);

} // namespace duskline::editor
