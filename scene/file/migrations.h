#pragma once

#include "scene/property.h"

namespace duskline {

/// What changed in the format with one version.
///
/// A file is migrated while it is read, record by record, and its text is never rewritten. So a
/// fault is reported at its own line and under its own key, and presets and `map.imported` go the
/// same way as the rest.
struct Migration {
    struct Rename {
        std::string_view type; ///< Of the record's table, such as "light".
        std::string_view from; ///< Such as "fade" or "sky.night".
        std::string_view to;
    };

    int version = 0; ///< A file of any earlier one goes through it.
    std::vector<Rename> renames{};
    /// For values whose meaning or default has changed. `given` are the rows that the file set.
    void (*convert)(Record record, std::span<const Property* const> given) = nullptr;
};

/// In rising order.
std::span<const Migration> formatMigrations();

/// Those of a list that a file of some version goes through.
class MigrationPath {
public:
    MigrationPath() = default;
    MigrationPath(std::span<const Migration> all, int fileVersion);

    /// The row that a key in such a file stands for, or null.
    [[nodiscard]] const Property* find(const Table& table, std::string_view section,
                                       std::string_view key) const;
    [[nodiscard]] bool hasSection(const Table& table, std::string_view section) const;
    void convert(Record record, std::span<const Property* const> given) const;

private:
    std::span<const Migration> steps_;
};

} // namespace duskline
