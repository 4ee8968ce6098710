#include "base/text.h"
#include "exchange/bake/bake.h"
#include "scene/timing.h"
#include "scene/value_text.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include "exchange/messages.h"
#include <set>
#include <utility>

// Which hours a bake holds.
namespace duskline {

namespace {

constexpr int minutesPerDay = 24 * 60;

/// A small lamp is lost in a picture of a wide level, so these come from the scene itself.
class SwitchingMinutes {
public:
    explicit SwitchingMinutes(const Scene& scene) : moments_(scene.environment.moments) {
        forEachShown(scene, [&](const Object& object, const Layer&) {
            if (const auto* light = std::get_if<Light>(&object)) {
                addSchedule(*light);
                addKeys(light->intensity);
                addKeys(light->fade);
                addKeys(light->color);
            } else if (const auto* painted = partOf<Painted>(object);
                       painted && painted->glowStrength != Animated(0.0)) {
                addSchedule(*painted);
                addKeys(painted->glowStrength);
            }
        });
    }

    /// If there are more than `most`, those that lie close together count as one.
    [[nodiscard]] std::set<int> thinnedTo(std::size_t most) const {
        std::set<int> kept = minutes_;
        for (int gap = 2; kept.size() > most; ++gap) {
            kept.clear();
            for (const int minute : minutes_)
                if (kept.empty() || minute - *kept.rbegin() >= gap)
                    kept.insert(minute);
        }
        return kept;
    }

private:
    /// The last minute before a change, and the first after it.
    void addChange(double start, double hours) {
        const auto add = [&](double minute) { minutes_.insert(int(wrap(minute, minutesPerDay))); };
        add(std::floor(start * 60 + 1e-6) - (hours > 0 ? 0 : 1));
        add(std::ceil((start + hours) * 60 - 1e-6));
    }

    void addSchedule(Schedule schedule) {
        const Animated<double> stagger = std::exchange(schedule.staggerHours, 0.0);
        if (const auto switching = switchingOf(schedule, sceneId, moments_, 0))
            for (const double hour : {switching->on, switching->off})
                addChange(hour, schedule.switchHours.at(hour) + stagger.at(hour));
    }

    template <class T>
    void addKeys(const Animated<T>& value) {
        const auto keys = value.keys();
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const Key<T>& before = keys[(i + keys.size() - 1) % keys.size()];
            if (before.value == keys[i].value)
                continue;
            const double hours =
                before.ease == Ease::Step ? 0 : wrap(keys[i].hour - before.hour, hoursPerDay);
            addChange(keys[i].hour - hours, hours);
        }
    }

    const Moments& moments_;
    std::set<int> minutes_;
};

/// In levels. Fourth powers keep a lamp from being lost in a wide level.
double errorOfFade(const Image& from, const Image& to, float share, const Image& truth) {
    double sum = 0;
    for (std::size_t i = 0; i < truth.rgba.size(); ++i) {
        const float faded = float(from.rgba[i]) + float(to.rgba[i] - from.rgba[i]) * share;
        const float square = (faded - float(truth.rgba[i])) * (faded - float(truth.rgba[i]));
        sum += double(square * square);
    }
    return std::pow(sum / double(truth.rgba.size()), 0.25);
}

} // namespace

std::vector<double> parseHours(std::string_view list, const Moments& moments) {
    std::set<double> hours;
    forEachWordIn(list, [&](std::string_view word) {
        const std::optional<double> clock = parseClock(word);
        const std::optional<double> hour = clock ? clock : hourOf(std::string(word), moments);
        if (!hour)
            throw Failure(msg::notAnHour(inQuotes(word)));
        hours.insert(wrap(*hour, hoursPerDay));
    });
    if (hours.empty())
        throw Failure(msg::noHourGiven());
    return {hours.begin(), hours.end()};
}

std::vector<double> hoursWorthBaking(const BakeSource& source, const Rect& area) {
    constexpr std::size_t mostForLamps = 32;
    constexpr std::size_t mostInAll = 16; // Unless lamps need nearly that many.
    constexpr std::size_t leastForTheSky = 8;
    constexpr int minutesPerLook = 10;
    constexpr double closeEnough = 3;
    constexpr double longestSide = 192;
    const double zoom = longestSide / std::max(area.size().x, area.size().y);
    FrameRequest request;
    request.view = {area.min, zoom, std::max(int(area.size().x * zoom), 1),
                    std::max(int(area.size().y * zoom), 1)};
    request.options.parallax = false;
    std::set<int> chosen = SwitchingMinutes(source.scene).thinnedTo(mostForLamps);
    const std::size_t most = std::max(mostInAll, chosen.size() + leastForTheSky);
    if (chosen.empty())
        chosen.insert(0);
    std::map<int, Image> day;
    for (int minute = 0; minute < minutesPerDay; ++minute) {
        if (minute % minutesPerLook != 0 && !chosen.contains(minute))
            continue;
        source.progress(0);
        request.hour = minute / 60.0;
        day[minute] = source.draw(request);
    }

    while (chosen.size() < most) {
        std::pair<double, int> worst;
        for (const auto& [minute, truth] : day) {
            if (chosen.contains(minute))
                continue;
            const auto next = chosen.upper_bound(minute);
            const int from = next == chosen.begin() ? *chosen.rbegin() : *std::prev(next);
            const int to = next == chosen.end() ? *chosen.begin() : *next;
            const double since = wrap(minute - from, minutesPerDay);
            const auto share = float(since / (since + wrap(to - minute, minutesPerDay)));
            worst = std::max(worst, {errorOfFade(day[from], day[to], share, truth), minute});
        }
        if (worst.first <= closeEnough)
            break;
        chosen.insert(worst.second);
    }
    std::vector<double> hours;
    hours.reserve(chosen.size());
    for (const int minute : chosen)
        hours.push_back(minute / 60.0);
    return hours;
}

} // namespace duskline
