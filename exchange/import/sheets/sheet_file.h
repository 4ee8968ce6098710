#pragma once

#include "exchange/import/common/import_log.h"

namespace duskline {

/// Reads an Aseprite file, a cocos2d .plist, or the JSON of TexturePacker or Aseprite. `file` must
/// be absolute. The frames come first, then the animations. Throws an Error.
Sheet readSheetFile(const std::filesystem::path& file, ImportLog& log);

} // namespace duskline
