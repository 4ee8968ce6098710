#pragma once

#include "frame/levels/surroundings.h"
#include "scene/project/levels.h"
#include "scene/states/states.h"

namespace duskline {

/// Reads the levels of a project as it stood at one moment. Any thread may use it.
struct LevelLoader {
    /// Throws an Error.
    static LevelLoader of(const std::filesystem::path& file, FileSource source = {},
                          std::size_t keptBytes = 0);

    /// Throws an Error.
    [[nodiscard]] Scene read(const LevelEntry& level) const;
    /// Empty ones, which share their pictures with all that this has given.
    [[nodiscard]] Assets newAssets() const { return Assets(source, pool); }
    [[nodiscard]] std::vector<const LevelEntry*> neighboursFor(const Scene& scene,
                                                               const LevelEntry& level) const;
    /// Reads the level's neighbours, and gives them to its assets. Null if it stands alone.
    std::shared_ptr<Surroundings> surround(const Scene& scene, const LevelEntry& level,
                                           Assets& assets) const;

    std::string file; ///< As its scenes name it.
    Shared<ProjectData> project;
    FileSource source{};
    std::shared_ptr<PicturePool> pool{};
    /// Scenes that an editor has open, by their files. They take the place of what is saved.
    std::map<std::string, Shared<Scene>> open{};
};

/// For a scene from the disk: its pictures and, if it is a level of a project, its neighbours. With
/// no `loader`, it reads that project.
Assets assetsFor(const Scene& scene, const std::filesystem::path& file,
                 const LevelLoader* loader = nullptr);

/// The same assets, with these states laid on their neighbours.
Assets withStatesAround(Assets assets, std::span<const StateLevel> levels);

} // namespace duskline
