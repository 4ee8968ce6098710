#include "scene/problems.h"

#include "base/text.h"
#include "scene/picks.h"
#include "scene/placement.h"
#include "scene/project/own_parts.h"
#include "scene/project/rules.h"
#include "scene/states/states.h"
#include "scene/tables.h"
#include "scene/timing.h"
#include "scene/walk.h"

#include "scene/messages.h"
#include <numeric>

namespace duskline {

namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({row[j] + 1, row[j - 1] + 1, replaced});
        }
    }
    return row.back();
}

Message suggestion(const Table& table, const UnknownKey& unknown) {
    if (const Property* row = unknown.section.empty() ? table.find(unknown.key) : nullptr)
        return msg::writeInSection(inQuotes(row->section()), inQuotes(row->keyInSection()));
    std::string_view best;
    std::size_t bestDistance = unknown.key.size() > 4 ? 3 : 2;
    for (const Property& row : table.rows) {
        const bool isWithin = row.section() == unknown.section;
        const std::string_view known = isWithin ? row.keyInSection() : row.section();
        const std::size_t distance = editDistance(unknown.key, known);
        if ((isWithin || unknown.section.empty()) && distance < bestDistance) {
            best = known;
            bestDistance = distance;
        }
    }
    return best.empty() ? Message() : msg::didYouMean(inQuotes(best));
}

Message describe(const Message& type, const Entity& entity) {
    return entity.name.empty() ? msg::typeAndName(type, msg::withId(std::to_string(entity.id)))
                               : msg::typeAndName(type, inQuotes(entity.name));
}

template <class Variant>
std::string typeList() {
    std::string list;
    for (const Variant& known : knownTypes<Variant>())
        list += (list.empty() ? "" : ", ") + std::string(typeOf(known));
    return list;
}

class ProblemFinder {
public:
    std::vector<Problem> run(const Scene& scene) {
        scene_ = &scene;
        moments_ = &scene.environment.moments;
        checkKeys(sceneId, msg::theScene(), recordOf(scene));
        for (const auto& [name, preset] : scene.presets) {
            checkKeys(sceneId, msg::presetNamed(inQuotes(name)), recordOf(preset));
            checkLink(sceneId, msg::presetNamed(inQuotes(name)), preset);
        }
        for (const Layer& layer : scene.layers) {
            checkKeys(layer.id, describe(msg::layerType(), layer), recordOf(layer));
            for (const Object& object : layer.objects)
                checkObject(object);
        }
        const OwnParts own = ownPartsOf(scene);
        for (const State& state : scene.states)
            checkState(state, own.states.contains(state.name));
        if (scene.project)
            checkProject(*scene.project, own);
        return std::move(problems_);
    }

private:
    void checkProject(const ProjectLink& link, const OwnParts& own) {
        if (!link.commons) {
            problems_.push_back(
                {Problem::Severity::Error, sceneId, msg::projectUnread(link.failure)});
            return;
        }
        const Commons& commons = *link.commons;
        if (!link.day.empty() && !commons.days.contains(link.day))
            problems_.push_back(
                {Problem::Severity::Error, sceneId, msg::noSuchDay(inQuotes(link.day))});
        else if (isRetired(commons.formerDays, link.day))
            warn(sceneId, msg::retiredInUse(msg::dayNamed(inQuotes(link.day))));
        for (const auto& [name, preset] : scene_->presets)
            if (isRetired(commons.formerPresets, name) && !own.presets.contains(name))
                warn(sceneId, msg::retiredInUse(msg::presetNamed(inQuotes(name))));
        for (const Override& each : own.overrides)
            if (each.preset.empty() ? ruleWithId(commons, each.rule) == nullptr
                                    : !commons.presets.contains(each.preset))
                warn(sceneId, msg::overrideOfNothing(
                                  each.preset.empty()
                                      ? msg::ruleWithId(std::to_string(each.rule - rulesLayerId))
                                      : msg::presetNamed(inQuotes(each.preset)),
                                  inQuotes(each.row->key)));
    }

    void checkState(const State& state, bool isOwn) {
        const Message name = msg::stateNamed(inQuotes(state.name));
        for (const JsonText& foreign : state.foreignChanges)
            warn(sceneId, msg::about(name, msg::changeNamesNothing(inQuotes(foreign.text))));
        for (const UnknownKey& unknown : state.unknown)
            warn(sceneId, msg::unknownKey(name, inQuotes(unknown.key), Message()));
        std::set<std::string_view> told;
        for (const Change& change : state.changes) {
            bool found =
                !isOwn || change.subject.name.empty() || !told.insert(change.subject.name).second;
            for (const Layer& layer : found ? std::span<const Layer>() : scene_->layers)
                for (const Object& object : layer.objects)
                    if (const auto* light = std::get_if<Light>(&object))
                        found = found || isAmong(*light, change.subject);
            if (!found)
                warn(sceneId,
                     msg::about(name, msg::changeHasNoLights(inQuotes(change.subject.name))));
        }
    }

    void checkObject(const Object& object) {
        const Id id = entityOf(object).id;
        const Message name = duskline::describe(object);
        checkTyped(id, name, object);
        checkRepeats(name, object);
        if (const auto* light = std::get_if<Light>(&object)) {
            checkLink(id, name, *light);
        } else if (const auto* sprite = std::get_if<Sprite>(&object)) {
            if (sprite->image.empty() && sprite->sheet.empty() && !sprite->fromTiles)
                warn(id, msg::spriteHasNoImage(name));
            for (const Effect& effect : sprite->effects)
                checkTyped(id, msg::effectOf(name), effect);
        } else if (const auto* occluder = std::get_if<Occluder>(&object)) {
            if (!occluder->borrowsShape() && pointCount(outlineOf(*occluder, 0)) < 2)
                warn(id, msg::occluderHasNoPoints(name));
        } else if (const auto* zone = std::get_if<Zone>(&object);
                   zone && pointCount(zone->points) < 3) {
            warn(id, msg::zoneHasNoPoints(name));
        }
    }

    void checkLink(Id owner, const Message& name, const Light& light) {
        const bool mayBeInProject = scene_->project && !scene_->project->commons;
        if (!light.preset.empty() && !scene_->presets.contains(light.preset) && !mayBeInProject)
            warn(owner, msg::noSuchPreset(name, inQuotes(light.preset)));
    }

    void checkRepeats(const Message& name, const Object& object) {
        const auto* repeating = partOf<Repeating>(object);
        const auto* occluder = std::get_if<Occluder>(&object);
        // Most of a project's rules are for other levels.
        if (repeating == nullptr || scene_->isFromProject(entityOf(object).id) ||
            !(occluder ? occluder->isRepeated() : repeating->forEach.active))
            return;
        const Selector& selector = repeating->forEach;
        const bool needsShapes = occluder != nullptr && occluder->shape == OccluderShape::Collision;
        bool found = false;
        forEachPicked(*scene_, selector, [&](const Layer&, const Object& picked) {
            found = found || !needsShapes;
            forEachTileUsedBy(picked, scene_->sheets, [&](const std::string& sheet, TileId id) {
                const Tile& tile = findSheet(scene_->sheets, sheet)->tile(id);
                found = found || (tile.solids.size() + tile.walls.size() > 0 &&
                                  picksTile(selector, scene_->sheets, sheet, id));
            });
        });
        if (!selector.layerName.empty() && layerOf(selector, *scene_) == sceneId)
            warn(entityOf(object).id, msg::noSuchLayer(name, inQuotes(selector.layerName)));
        else if (!found)
            warn(entityOf(object).id,
                 msg::about(name, needsShapes ? msg::noCollisionShapes() : msg::nothingMatches()));
    }

    template <class Variant>
    void checkTyped(Id owner, const Message& name, const Variant& typed) {
        if (recordOf(typed).table->type.empty())
            warn(owner, msg::unknownType(name, inQuotes(typeOf(typed)), typeList<Variant>()));
        else
            checkKeys(owner, name, recordOf(typed));
        const auto* schedule = partOf<Schedule>(typed);
        if (schedule == nullptr)
            return;
        if (const auto on = hourOf(schedule->onAt, *moments_);
            on && on == hourOf(schedule->offAt, *moments_))
            warn(owner, msg::scheduleAlwaysOn(name));
        for (const DayTime& time : {schedule->onAt, schedule->offAt})
            if (const auto* moment = std::get_if<std::string>(&time);
                moment && !moments_->contains(*moment))
                warn(owner, msg::noSuchMoment(name, inQuotes(*moment)));
    }

    void checkKeys(Id owner, const Message& name, ConstRecord record) {
        for (const Property& row : record.table->rows) {
            if (!row.keyable)
                continue;
            visitAnimated(record.get(row), [&](const auto& animated) {
                for (const auto& key : animated.keys())
                    for (const UnknownKey& unknown : key.unknown)
                        warn(owner,
                             msg::unknownInKey(name, inQuotes(row.key), inQuotes(unknown.key)));
            });
        }
        for (const UnknownKey& unknown : record.fields->unknown) {
            if (unknown.key == "$schema") // For a text editor.
                continue;
            const std::string section = unknown.section.empty() ? "" : unknown.section + '.';
            warn(owner, msg::unknownKey(name, inQuotes(section + unknown.key),
                                        suggestion(*record.table, unknown)));
        }
    }

    void warn(Id owner, Message message) {
        problems_.push_back({Problem::Severity::Warning, owner, std::move(message)});
    }

    const Scene* scene_ = nullptr;
    const Moments* moments_ = nullptr;
    std::vector<Problem> problems_;
};

} // namespace

Message describe(const Object& object) {
    constexpr std::array types{
        msg::spriteType, msg::lightType,  msg::occluderType, msg::zoneType,  msg::blackHoleType,
        msg::tilesType,  msg::markerType, msg::thingType,    msg::waterType, msg::lutType};
    const auto type = std::ranges::find(types, recordOf(object).table->type, &MessageCode::english);
    return describe(type != types.end() ? (*type)() : msg::objectType(), entityOf(object));
}

std::vector<std::string> messagesOf(const std::vector<Problem>& problems) {
    std::vector<std::string> messages(problems.size());
    std::ranges::transform(problems, messages.begin(),
                           [](const Problem& problem) { return problem.message.text(); });
    return messages;
}

std::vector<Problem> findProblems(const Scene& scene) {
    return ProblemFinder().run(scene);
}

} // namespace duskline
