#pragma once

#include "scene/model/sheet.h"

namespace duskline {

/// `wanted`, with a number after it if `isTaken` says that it must have one.
template <class IsTaken>
std::string freeName(const std::string& wanted, IsTaken isTaken) {
    const std::string stem = wanted.empty() ? "sheet" : wanted;
    std::string name = stem;
    for (int number = 2; isTaken(name); ++number)
        name = stem + ' ' + std::to_string(number);
    return name;
}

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
