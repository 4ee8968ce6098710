#pragma once

#include "base/files.h"
#include "scene/file/scene_paths.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"

namespace duskline {

/// Writes all that a property table describes, and leaves out what goes without saying.
class RecordWriter {
public:
    /// `presets` are those that its lights follow, and must outlive it.
    RecordWriter(const std::filesystem::path& file, const Presets& presets)
        : paths(realFolderOf(file)), presets_(presets) {}

    std::string writeObject(const Object& object);
    void addRecord(JsonParts& members, ConstRecord record);
    void addPresets(JsonParts& members, const Presets& presets);

    ScenePaths paths;
    int version = formatVersion;
    Names dayKeys; ///< Of a level of a project: those that are its own.

private:
    std::string writeEffects(const std::vector<Effect>& effects);
    void addSection(JsonParts& members, ConstRecord record, std::string_view section);
    void addUnlessDefault(JsonParts& members, ConstRecord record, const Property& row);
    [[nodiscard]] bool goesWithoutSaying(ConstRecord record, const Property& row,
                                         const Value& value) const;

    const Presets& presets_;
};

} // namespace duskline
