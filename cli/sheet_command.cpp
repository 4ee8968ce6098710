#include "base/files.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/headless_renderer.h"
#include "cli/scene_input.h"
#include "exchange/preview/day_film.h"

#include <iomanip>
#include <iostream>

namespace duskline::cli {

namespace {

View viewFor(const SheetOptions& options, const Scene& scene, int usualSide) {
    const Rect area = options.view.value_or(scene.bounds());
    const double tallness = std::max(area.size().y / area.size().x, 1.0);
    const int width = options.width.value_or(std::max(int(usualSide / tallness), 1));
    if (width * tallness > SheetOptions::longestSide)
        throw UsageError("--width: each picture would be higher than the limit of " +
                         std::to_string(SheetOptions::longestSide) + " pixels");
    return viewOf(area, width);
}

} // namespace

int sheet(const Shot& shot, const SheetOptions& options, const std::filesystem::path& output) {
    const auto endsIn = [&](const char* ending) {
        return equalIgnoringAsciiCase(toUtf8(output.extension()), ending);
    };
    if (!endsIn(".png") && !endsIn(".webm") && !endsIn(".gif"))
        throw UsageError(
            "-o: the name must end in .png for a sheet, or in .webm or .gif for a film");
    refuseToOverwriteInput(shot.scene, output);
    HeadlessRenderer headless(shot);
    const Scene& scene = headless.scene;
    const DrawFrame draw = headless.drawing();
    if (!endsIn(".png")) {
        using enum FilmOptions::Format;
        writeFileAtomically(
            output, dayAsFilm(draw, {viewFor(options, scene, 640), scene.startHour(), 0, {}},
                              {endsIn(".gif") ? Gif : Webm, options.seconds}));
        return 0;
    }
    std::vector<HourReview> reviews;
    for (const double hour : hoursOfSheet(options.hours))
        reviews.push_back(reviewHour(draw, {viewFor(options, scene, 480), hour, 0, {}}));
    savePng(composeSheet(reviews, options.marks), output);
    for (const HourReview& review : reviews)
        std::cout << "hour=" << formatNumber(review.hour) << std::fixed << std::setprecision(1)
                  << " clipped=" << review.clipped * 100 << "% too_dark=" << review.tooDark * 100
                  << "%\n";
    return 0;
}

} // namespace duskline::cli
