#include "exchange/project/project_autolight.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/messages.h"
#include "exchange/sync/linking.h"
#include "frame/checks/asset_problems.h"
#include "scene/index.h"
#include "scene/project/merge.h"
#include "scene/project/sharing.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

namespace duskline {

namespace {

bool picksSameArt(const Selector& one, const Selector& other) {
    if (one.sheet != other.sheet || one.className != other.className || one.image != other.image)
        return false;
    return one.tiles == other.tiles ||
           std::ranges::any_of(one.tiles, [&](TileId id) { return other.tiles.contains(id); });
}

/// With those that one of its own lamps stands in for, which its layer of rules lacks.
std::vector<Object> rulesThatFit(const Scene& scene, const Commons& commons) {
    std::vector<Object> rules;
    for (const Object& rule : commons.rules)
        if (std::optional<Object> fitted = ruleInLevel(rule, commons, scene))
            rules.push_back(std::move(*fitted));
    return rules;
}

bool isTaughtAlready(const Light& lamp, std::span<const Object> rules, bool byTileset) {
    return std::ranges::any_of(rules, [&](const Object& rule) {
        const auto* known = std::get_if<Light>(&rule);
        return known != nullptr && (picksSameArt(known->forEach, lamp.forEach) ||
                                    (byTileset && !lamp.forEach.sheet.empty() &&
                                     known->forEach.sheet == lamp.forEach.sheet));
    });
}

/// Those of one world, or of one LDtk project, are seen in the same way.
std::string familyOf(const LevelEntry& level) {
    return !level.level.empty() ? level.map : !level.world.empty() ? level.world : level.scene;
}

double areaOf(const Scene& scene) {
    return scene.bounds().size().x * scene.bounds().size().y;
}

template <class Choice>
Choice winnerOf(const std::map<Choice, double>& votes) {
    return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

class ProjectLighter {
public:
    ProjectLighter(const std::filesystem::path& project, const AutolightOptions& options,
                   const Reporter& report, const Names* newcomers)
        : loader_(LevelLoader::of(project, {}, picturesKeptInBatch)), options_(options),
          report_(report), newcomers_(newcomers), ledger_(pathFromUtf8(loader_.file), "autolight") {
        options_.progress = [](double) {};
    }

    Tally run() {
        LevelList levels = liveLevelsOf(*loader_.project);
        std::erase_if(levels, [&](const LevelEntry* level) {
            return newcomers_ != nullptr && !newcomers_->contains(level->scene);
        });
        const auto recipe = [&](const LevelEntry&) {
            return options_.day.value_or("") +
                   std::to_string(options_.perspective ? int(*options_.perspective) : -1);
        };
        const Tally looked =
            runBatch(levels,
                     {msg::stageLook(), [&](const LevelEntry& level) { return look(level); },
                      &ledger_, recipe},
                     report_);
        std::erase_if(levels, [&](const LevelEntry* level) { return !drafts_.contains(level); });
        agree(levels);
        const Tally agreed = runBatch(
            levels, {msg::stageLight(), [&](const LevelEntry& level) { return light(level); }},
            report_);
        std::erase_if(levels, [&](const LevelEntry* level) { return !drafts_.at(level).lit; });
        shareAll(levels);
        Tally saved =
            runBatch(levels,
                     {msg::stageSave(), [&](const LevelEntry& level) { return save(level); },
                      &ledger_, recipe},
                     report_);
        saved.skipped += looked.skipped;
        saved.failed += looked.failed + agreed.failed;
        if (saved.skipped + saved.failed == 0 && newcomers_ == nullptr)
            dropUnlitDay();
        return saved;
    }

private:
    struct Draft {
        Scene before;
        Proposal proposal;
        LevelWork work;
        AutolightOptions agreed{};
        std::optional<Scene> lit{};
    };

    LevelWork look(const LevelEntry& level) {
        Scene scene = loader_.read(level);
        if (!scene.project)
            scene = joined(std::move(scene), loader_.file, loader_.project->commons);
        const Assets assets = validAssetsOf(scene, level, loader_);
        Draft draft{scene, proposeLighting(scene, assets, options_), {.read = {level.scene}}};
        draft.work.addFilesOf(assets);
        const std::lock_guard lock(mutex_);
        drafts_.emplace(&level, std::move(draft));
        return {.isSettled = false};
    }

    /// One that passes a test, and was lit before.
    template <class Test>
    std::optional<Scene> litSibling(Test isKin) const {
        for (const LevelEntry* other : liveLevelsOf(*loader_.project)) {
            try {
                if (isKin(*other) && !drafts_.contains(other))
                    if (Scene scene = loader_.read(*other);
                        sharedDayOf(scene) != nullptr && *sharedDayOf(scene) != startingScene())
                        return scene;
            } catch (const Error&) {
                continue; // It has been reported.
            }
        }
        return std::nullopt;
    }

    void agree(const LevelList& levels) {
        std::map<std::string, std::map<Perspective, double>> views;
        std::map<std::string, std::map<std::string, double>> days;
        for (const LevelEntry* level : levels) {
            const Draft& draft = drafts_.at(level);
            // A side view is seldom guessed without cause, and often missed.
            views[familyOf(*level)][draft.proposal.perspective] +=
                draft.proposal.perspective == Perspective::Side ? 3 : 1;
            if (!level->world.empty() && !draft.proposal.day.empty())
                days[level->world][draft.proposal.day] += areaOf(draft.before);
        }
        for (auto& votes : views)
            if (const auto lit =
                    litSibling([&](const LevelEntry& l) { return familyOf(l) == votes.first; }))
                votes.second = {{lit->perspective, 1}};
        for (const auto& votes : days)
            if (const auto lit =
                    litSibling([&](const LevelEntry& l) { return l.world == votes.first; });
                lit && !options_.day)
                daysOfWorlds_[votes.first] = lit->project.value().day;
        for (const LevelEntry* level : levels) {
            Draft& draft = drafts_.at(level);
            draft.agreed = options_;
            if (draft.proposal.day.empty())
                continue; // The designer has been at it.
            draft.agreed.perspective =
                options_.perspective.value_or(winnerOf(views.at(familyOf(*level))));
            if (!options_.day && days.contains(level->world) &&
                draft.agreed.perspective != Perspective::Side)
                draft.agreed.day = winnerOf(days.at(level->world));
        }
    }

    LevelWork light(const LevelEntry& level) {
        Draft& draft = drafts_.at(&level);
        Proposal& proposal = draft.proposal;
        const bool holds =
            draft.agreed.perspective.value_or(proposal.perspective) == proposal.perspective &&
            draft.agreed.day.value_or(proposal.day) == proposal.day;
        if (!holds)
            proposal = proposeLighting(draft.before, validAssetsOf(draft.before, level, loader_),
                                       draft.agreed);
        draft.lit = withProposal(draft.before, proposal);
        return {holds ? Outcome::Skipped : Outcome::Done};
    }

    [[nodiscard]] std::string dayFor(const LevelEntry& level, const Draft& draft) const {
        if (daysOfWorlds_.contains(level.world))
            return daysOfWorlds_.at(level.world);
        return presentName(
            commons_->formerDays, freeName(draft.proposal.day, [&](const std::string& name) {
                const auto day = commons_->days.find(presentName(commons_->formerDays, name));
                return day != commons_->days.end() &&
                       (isRetired(commons_->formerDays, day->first) ||
                        day->second->perspective != draft.proposal.perspective);
            }));
    }

    void shareAll(LevelList levels) {
        // A day is made for the first that needs it: a large one, under the sky.
        std::ranges::stable_sort(levels, std::greater(), [&](const LevelEntry* level) {
            const Scene& scene = drafts_.at(level).lit.value();
            return std::pair(scene.openEdges.top, areaOf(scene));
        });
        std::string firstDay;
        for (const LevelEntry* level : levels) {
            Draft& draft = drafts_.at(level);
            Scene lit = withLampsShared(withCommons(std::move(draft.lit).value(), commons_),
                                        draft.before, newcomers_ != nullptr);
            if (!draft.proposal.day.empty()) {
                const std::string day = dayFor(*level, draft);
                lit = commons_->days.contains(day) ? withDay(std::move(lit), day)
                                                   : withDayShared(std::move(lit), day);
                firstDay = firstDay.empty() ? day : firstDay;
            } else if (options_.perspective && sharedDayOf(lit) != nullptr) {
                lit = pushedUp(std::move(lit), {.dayKeys = {"perspective"}});
            }
            commons_ = lit.project.value().commons;
            followed_.insert(lit.project.value().day);
            draft.lit = std::move(lit);
        }
        // The project is saved first, so that no scene ever names what it lacks.
        updateProject(pathFromUtf8(loader_.file), [&](ProjectData& project) {
            Commons commons =
                merged(*loader_.project->commons, *commons_, *project.commons).commons;
            const auto unlit = commons.days.find(project.firstDay);
            if (!firstDay.empty() &&
                (unlit == commons.days.end() || *unlit->second == startingScene()))
                project.firstDay = firstDay;
            project.commons = Shared(std::move(commons));
            project.autolights = project.autolights || !levels.empty();
        });
    }

    /// The one that a project starts with, once every level has left it.
    void dropUnlitDay() const {
        updateProject(pathFromUtf8(loader_.file), [&](ProjectData& project) {
            Commons commons = *project.commons;
            std::erase_if(commons.days, [&](const auto& day) {
                return *day.second == startingScene() && !followed_.contains(day.first) &&
                       day.first != project.firstDay &&
                       std::ranges::count(project.levels, true, &LevelEntry::isGone) == 0;
            });
            project.commons = Shared(std::move(commons));
        });
    }

    LevelWork save(const LevelEntry& level) {
        Draft& draft = drafts_.at(&level);
        const Scene lit = withCommons(std::move(draft.lit).value(), commons_);
        if (lit != withCommons(draft.before, commons_)) {
            saveScene(lit, pathFromUtf8(level.scene));
            draft.work.written = {level.scene};
        }
        return draft.work;
    }

    const LevelLoader loader_;
    AutolightOptions options_;
    const Reporter& report_;
    const Names* newcomers_;
    Ledger ledger_;
    Shared<Commons> commons_ = loader_.project->commons;
    Names followed_; ///< Days.
    std::mutex mutex_;
    std::map<const LevelEntry*, Draft> drafts_;
    std::map<std::string, std::string> daysOfWorlds_; ///< Where others have been lit before.
};

} // namespace

Scene withLampsShared(Scene lit, const Scene& before, bool onlyNewTilesets) {
    if (rulesLayerOf(lit) == nullptr)
        return lit;
    const Shared<Commons> commons = lit.project.value().commons;
    const std::vector<Object> rules = rulesThatFit(lit, *commons);
    const SceneIndex known(before);
    OwnParts fresh;
    OwnParts doubled;
    for (const std::string& name : ownPartsOf(lit).presets)
        if (!before.presets.contains(name))
            (commons->presets.contains(name) ? doubled : fresh).presets.insert(name);
    for (Layer& layer : lit.layers) {
        std::erase_if(layer.objects, [&](const Object& object) {
            const auto* lamp = std::get_if<Light>(&object);
            if (lamp == nullptr || layer.id == rulesLayerId || !canBeRule(object) ||
                known.find(lamp->id) || lamp->forEach.layer != sceneId)
                return false;
            const bool isTaught = isTaughtAlready(*lamp, rules, onlyNewTilesets);
            if (!isTaught)
                fresh.objects.insert(lamp->id);
            return isTaught;
        });
    }
    lit = pushedUp(withCommons(std::move(lit), commons, doubled), fresh);
    std::erase_if(lit.layers, [&](const Layer& layer) {
        return layer.objects.empty() && !known.find(layer.id) && layer.id != rulesLayerId;
    });
    return lit;
}

Tally autolightProject(const std::filesystem::path& project, const AutolightOptions& options,
                       const Reporter& report, const Names* newcomers) {
    return ProjectLighter(project, options, report, newcomers).run();
}

} // namespace duskline
