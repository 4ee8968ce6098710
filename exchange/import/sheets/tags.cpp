#include "base/text.h"
#include "exchange/import/sheets/frames.h"

#include "exchange/messages.h"
#include <numeric>
#include <utility>

// Aseprite lists each sprite's tags as they are in that sprite, whichever frames it exports. Only
// the frames' names, by default "TITLE (LAYER) #TAG NUMBER.aseprite", tell which frames those are.
namespace duskline::sheets {

namespace {

using aseprite::Tag;
using Animations = std::vector<FrameList::Animation>;

/// What stands before the number, and the number.
std::pair<std::string_view, std::string_view> splitAtNumber(std::string_view name) {
    const std::size_t dot = name.rfind('.');
    if (dot != std::string_view::npos &&
        name.find_first_of("0123456789 ", dot) == std::string_view::npos)
        name = name.substr(0, dot);
    const std::size_t digits = name.find_last_not_of("0123456789") + 1;
    const std::string_view stem = name.substr(0, digits);
    return {stem.substr(0, stem.find_last_not_of("_- /.") + 1), name.substr(digits)};
}

/// Frames whose names differ only in their number.
struct Run {
    std::string stem;
    std::map<std::size_t, TileId> frames; ///< By their number.

    [[nodiscard]] std::string title() const {
        return stem.substr(0, std::min(stem.find(" ("), stem.find(" #")));
    }
    [[nodiscard]] bool isOf(const Tag& tag) const {
        return stem == tag.name || stem.ends_with('#' + tag.name);
    }
    [[nodiscard]] std::vector<TileId> between(std::size_t from, std::size_t to) const {
        std::vector<TileId> ids;
        for (auto frame = frames.lower_bound(from); frame != frames.end() && frame->first <= to;
             ++frame)
            ids.push_back(frame->second);
        return ids;
    }
    [[nodiscard]] std::vector<TileId> all() const { return between(0, frames.rbegin()->first); }
};

std::vector<Run> runsIn(const std::vector<Tile>& frames) {
    std::vector<Run> runs;
    std::map<std::string_view, std::size_t> indices;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::string_view stem = splitAtNumber(frames[i].name).first;
        const auto [entry, isNew] = indices.try_emplace(stem, runs.size());
        if (isNew)
            runs.push_back({std::string(stem), {}});
        Run& run = runs[entry->second];
        const std::size_t next = run.frames.empty() ? 0 : run.frames.rbegin()->first + 1;
        run.frames[std::max(frameNumberOf(frames[i].name).value_or(0), next)] = TileId(i);
    }
    return runs;
}

/// For each tag, the title of its sprite. Nothing if that cannot be told.
std::vector<std::string> titlesOf(const std::vector<Tag>& tags, const std::vector<Run>& runs) {
    std::vector<std::string> titles;
    for (const Run& run : runs)
        if (titles.empty() || titles.back() != run.title())
            titles.push_back(run.title());
    std::vector<std::string> byName;
    std::vector<std::string> byOrder;
    std::size_t sprite = 0;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        std::optional<std::string> named;
        for (const std::string& title : titles)
            if (tags[i].name.starts_with(title) && (!named || title.size() > named->size()))
                named = title;
        if (named)
            byName.push_back(*named);
        // A sprite's tags come by their first frame, and then the longer first.
        const bool startsAgain = i > 0 && std::pair(tags[i].from, tags[i - 1].to) <=
                                              std::pair(tags[i - 1].from, tags[i].to);
        sprite += startsAgain ? 1 : 0;
        byOrder.push_back(titles[std::min(sprite, titles.size() - 1)]);
    }
    if (byName.size() == tags.size())
        return byName;
    return titles.size() == 1 || sprite + 1 == titles.size() ? byOrder : std::vector<std::string>();
}

/// A sheet of one tag, with its frames numbered afresh, is known by its length alone.
std::vector<Tag> tagsThatFill(const Run& run, std::vector<Tag> tags) {
    const bool isFromZero = run.frames.rbegin()->first + 1 == run.frames.size();
    std::erase_if(tags, [&](const Tag& tag) {
        return !isFromZero || tag.to - tag.from + 1 != run.frames.size();
    });
    return tags;
}

} // namespace

std::optional<std::size_t> frameNumberOf(std::string_view name) {
    const std::optional<double> number = parseNumber(splitAtNumber(name).second);
    return number && *number < 1e9 ? std::optional(std::size_t(*number)) : std::nullopt;
}

FrameList::Animation playedAs(const Tag& tag, std::vector<TileId> frames) {
    if (tag.isReversed)
        std::ranges::reverse(frames);
    for (std::size_t back = frames.size(); tag.isPingPong && back > 2; --back)
        frames.push_back(frames[back - 2]);
    return {tag.name, std::move(frames)};
}

Animations animationsOfTags(const std::vector<Tile>& frames, const std::vector<Tag>& tags,
                            Message& doubt) {
    if (tags.empty() || frames.empty())
        return {};
    const std::vector<Run> runs = runsIn(frames);
    const std::size_t lastTagged = std::ranges::max(tags, {}, &Tag::to).to;
    const auto isNamed = [&](const Tag& tag) {
        return std::ranges::any_of(runs, [&](const Run& run) { return run.isOf(tag); });
    };
    Animations animations;

    // With all of one sprite's frames, their order is enough, whatever they are called.
    const auto isShorterThanTags = [&](const Run& run) {
        return run.frames.rbegin()->first < lastTagged;
    };
    const bool hasNoGaps =
        runs.size() == 1 &&
        runs[0].frames.rbegin()->first - runs[0].frames.begin()->first + 1 == frames.size();
    if (lastTagged < frames.size() &&
        (hasNoGaps
             ? runs[0].frames.begin()->first <= 1
             : lastTagged + 1 == frames.size() || std::ranges::all_of(runs, isShorterThanTags))) {
        for (const Tag& tag : tags) {
            std::vector<TileId> ids(tag.to - tag.from + 1);
            std::iota(ids.begin(), ids.end(), TileId(tag.from));
            animations.push_back(playedAs(tag, std::move(ids)));
        }
        return animations;
    }

    const bool areTagsNamed = std::ranges::any_of(tags, isNamed);
    const std::vector<Tag> filling =
        runs.size() == 1 && !areTagsNamed ? tagsThatFill(runs[0], tags) : std::vector<Tag>();
    const std::vector<std::string> titles = titlesOf(tags, runs);
    if (filling.size() == 1)
        return {playedAs(filling[0], runs[0].all())};
    if (filling.size() > 1 || (titles.empty() && !areTagsNamed)) {
        doubt = msg::tagsInDoubt();
        for (const Run& run : runs)
            animations.push_back({runs.size() == 1 ? "all" : run.stem, run.all()});
        return animations;
    }
    std::set<const Run*> taken;
    for (std::size_t i = 0; i < tags.size(); ++i) {
        bool isFirst = true;
        for (const Run& run : runs) {
            if (areTagsNamed ? !run.isOf(tags[i]) || !taken.insert(&run).second
                             : run.title() != titles[i])
                continue;
            animations.push_back(playedAs(
                tags[i], areTagsNamed ? run.all() : run.between(tags[i].from, tags[i].to)));
            if (!std::exchange(isFirst, false)) // Another layer's, or another sprite's.
                animations.back().name = areTagsNamed ? run.stem : run.stem + ' ' + tags[i].name;
        }
    }
    return animations;
}

} // namespace duskline::sheets
