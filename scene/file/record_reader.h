#pragma once

#include "scene/file/migrations.h"
#include "scene/file/value_reader.h"
#include "scene/tables.h"

namespace duskline {

/// An id that cannot be used counts as missing, and makeIdsUnique() gives a new one.
Id readId(const JsonCursor& at);

/// Reads what scenes and projects both hold: all that a property table describes.
class RecordReader {
public:
    explicit RecordReader(const std::filesystem::path& folder) : context{ScenePaths(folder)} {}

    void migrateBy(MigrationPath path) { migrations_ = path; }
    /// Lights that are read after this follow them.
    void readPresets(const JsonCursor& list);
    [[nodiscard]] const Presets& presets() const { return presets_; }
    Object readObject(const JsonCursor& at);
    void readRecord(const JsonCursor& at, Record record, KeyList readElsewhere);
    /// The rows that the last record set.
    [[nodiscard]] const std::vector<const Property*>& given() const { return given_; }

    ReadContext context;

private:
    void readLight(const JsonCursor& at, Light& light, KeyList readElsewhere);
    std::vector<Effect> readEffects(const JsonCursor& list);
    void readSection(const JsonCursor& at, Record record, KeyList readElsewhere,
                     const std::string& section);

    MigrationPath migrations_;
    std::vector<const Property*> given_;
    Presets presets_;
    std::vector<Object> objectTypes_ = knownTypes<Object>();
    std::vector<Effect> effectTypes_ = knownTypes<Effect>();
};

} // namespace duskline
