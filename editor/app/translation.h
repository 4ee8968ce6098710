#pragma once

class QObject;

namespace duskline::editor {

/// Installs the editor's translation for the default QLocale, for as long as `owner` lives.
void installTranslation(QObject* owner);

} // namespace duskline::editor
