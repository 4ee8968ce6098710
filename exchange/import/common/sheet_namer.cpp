#include "exchange/import/common/sheet_namer.h"

namespace duskline {

std::string SheetNamer::nameFor(const Sheet& sheet, const std::string& wanted) {
    const auto imageOf = [](const Sheet& s) {
        return s.images.empty() ? "" : s.images.front().file;
    };
    std::string name;
    int bestScore = 0;
    for (const auto& [known, old] : existing_) {
        const bool hasSameImage = !imageOf(sheet).empty() && imageOf(*old) == imageOf(sheet) &&
                                  old->tileSize == sheet.tileSize;
        const int score = (old->mapId == sheet.mapId ? 4 : 0) + (hasSameImage ? 2 : 0) +
                          (known == wanted ? 1 : 0);
        if (!old->mapId.empty() && !given_.contains(known) && score > bestScore) {
            bestScore = score;
            name = known;
        }
    }
    if (name.empty())
        name = freeName(wanted, [&](const std::string& n) {
            return existing_.contains(n) || given_.contains(n);
        });
    given_.insert(name);
    return name;
}

} // namespace duskline
