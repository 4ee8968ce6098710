#include "scene/file/migrations.h"

#include <cassert>

namespace duskline {

namespace {

/// No sun came into a zone of version 1.
void keepDaylightOut(Record record, std::span<const Property* const> given) {
    const Property* daylight =
        record.table->type == "zone" ? record.table->find("daylight") : nullptr;
    if (daylight != nullptr && std::ranges::count(given, daylight) == 0)
        record.set(*daylight, Animated(0.0));
}

} // namespace

std::span<const Migration> formatMigrations() {
    static const std::array all{Migration{2, {}, keepDaylightOut}};
    return all;
}

MigrationPath::MigrationPath(std::span<const Migration> all, int fileVersion)
    : steps_(std::ranges::upper_bound(all, fileVersion, {}, &Migration::version), all.end()) {
    assert(std::ranges::is_sorted(all, {}, &Migration::version));
}

const Property* MigrationPath::find(const Table& table, std::string_view section,
                                    std::string_view key) const {
    std::string_view renamed;
    const auto isNamed = [&](std::string_view name) {
        if (!renamed.empty())
            return name == renamed;
        return section.empty() ? name == key
                               : name == std::string(section) + '.' + std::string(key);
    };
    for (const Migration& step : steps_) {
        const auto rename = std::ranges::find_if(step.renames, [&](const Migration::Rename& each) {
            return each.type == table.type && isNamed(each.from);
        });
        if (rename != step.renames.end())
            renamed = rename->to;
    }
    return renamed.empty() ? table.find(section, key) : table.find(renamed);
}

bool MigrationPath::hasSection(const Table& table, std::string_view section) const {
    for (const Migration& step : steps_)
        for (const Migration::Rename& rename : step.renames)
            if (rename.type == table.type && rename.from.starts_with(std::string(section) + '.'))
                return true;
    return table.hasSection(section);
}

void MigrationPath::convert(Record record, std::span<const Property* const> given) const {
    for (const Migration& step : steps_)
        if (step.convert != nullptr)
            step.convert(record, given);
}

} // namespace duskline
