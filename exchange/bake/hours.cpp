#include "base/text.h"
#include "exchange/bake/bake.h"
#include "scene/timing.h"
#include "scene/value_text.h"

#include <duskline/error.h>

#include <set>

// Which hours a bake holds.
namespace duskline {

namespace {

constexpr std::size_t stepsPerHour = 6;
constexpr std::size_t steps = 24 * stepsPerHour;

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
            throw BadArgument(inQuotes(word) +
                              " is neither an hour nor one of the scene's moments");
        hours.insert(wrap(*hour, hoursPerDay));
    });
    if (hours.empty())
        throw BadArgument("no hour is given");
    return {hours.begin(), hours.end()};
}

std::vector<double> hoursWorthBaking(const BakeSource& source, const Rect& area) {
    constexpr std::size_t most = 16;
    constexpr double closeEnough = 3;
    constexpr double longestSide = 192;
    const double zoom = longestSide / std::max(area.size().x, area.size().y);
    FrameRequest request;
    request.view = {area.min, zoom, std::max(int(area.size().x * zoom), 1),
                    std::max(int(area.size().y * zoom), 1)};
    request.options.parallax = false;
    std::vector<Image> day;
    for (std::size_t step = 0; step < steps; ++step) {
        source.progress(0);
        request.hour = double(step) / stepsPerHour;
        day.push_back(source.draw(request));
    }

    std::set<std::size_t> chosen{0, steps}; // Midnight is at both ends.
    while (chosen.size() <= most) {
        std::pair<double, std::size_t> worst;
        for (auto from = chosen.begin(), to = std::next(from); to != chosen.end(); ++from, ++to) {
            for (std::size_t step = *from + 1; step < *to; ++step) {
                const float share = float(step - *from) / float(*to - *from);
                worst = std::max(
                    worst, {errorOfFade(day[*from], day[*to % steps], share, day[step]), step});
            }
        }
        if (worst.first <= closeEnough)
            break;
        chosen.insert(worst.second);
    }
    chosen.erase(steps);
    std::vector<double> hours;
    hours.reserve(chosen.size());
    for (const std::size_t step : chosen)
        hours.push_back(double(step) / stepsPerHour);
    return hours;
}

} // namespace duskline
