#pragma once

#include "base/message.h"
#include "scene/model.h"

namespace duskline {

/// `live` with a new import of a map in place of the last one. Whatever differs between `live` and
/// that last import is the designer's, and stays. New ids come after `lastId` and after those in
/// use. `notes` gains a line for each thing that has left the map but is kept.
Scene mergeImport(const Scene& live, Scene fresh, Id lastId, std::vector<Message>& notes);

} // namespace duskline
