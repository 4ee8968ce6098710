#pragma once

#include "base/text.h"
#include "scene/model/sheet.h"

namespace duskline {

/// Names a map's tilesets. One that the scene already has keeps its name, whatever the map now
/// calls it, so that all which refers to it still does.
class SheetNamer {
public:
    explicit SheetNamer(const Sheets& existing) : existing_(existing) {}

    std::string nameFor(const Sheet& sheet, const std::string& wanted);

private:
    const Sheets& existing_;
    std::set<std::string> given_;
};

} // namespace duskline
