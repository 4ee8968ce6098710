#include "tests/benchmarks/plot.h"

#include <sstream>

namespace duskline::test {

std::string plotOf(const std::vector<Series>& all) {
    const auto xOf = [](double lights) { return std::lround(70 + (std::log10(lights) - 1) * 210); };
    const auto yOf = [](double time) { return std::lround(350 - std::log10(time) * 80); };
    std::ostringstream svg;
    svg << R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 400" font-family="sans-serif" font-size="13" fill="#30323c">)"
        << "\n<rect width=\"720\" height=\"400\" fill=\"#fff\"/>\n";
    const auto text = [&](long x, long y, const char* anchor, const auto& words,
                          const std::string& more = {}) {
        svg << "<text x=\"" << x << "\" y=\"" << y << "\" text-anchor=\"" << anchor << '"' << more
            << '>' << words << "</text>\n";
    };
    for (int time = 1; time <= 10000; time *= 10) {
        svg << "<path d=\"M70 " << yOf(time) << "h420\" stroke=\"#e2e4ea\"/>\n";
        text(60, yOf(time) + 4, "end", time);
    }
    for (int lights = 10; lights <= 1000; lights *= 10)
        text(xOf(lights), 370, "middle", lights);
    text(280, 392, "middle", "Moving lights");
    text(16, 16, "start", "Milliseconds a frame");

    std::vector<const Series*> fromTheTop;
    for (const Series& series : all)
        fromTheTop.insert(std::ranges::find_if(fromTheTop,
                                               [&](const Series* other) {
                                                   return other->points.back().y <
                                                          series.points.back().y;
                                               }),
                          &series);
    long labelY = 0;
    for (const Series* series : fromTheTop) {
        svg << R"(<polyline fill="none" stroke-width="2.5" stroke=")" << series->color
            << (series->dashed ? R"(" stroke-dasharray="6 4)" : "") << "\" points=\"";
        for (const Vec2 point : series->points)
            svg << xOf(point.x) << ',' << yOf(point.y) << ' ';
        svg << "\"/>\n";
        labelY = std::max(labelY + 15, yOf(series->points.back().y) + 4);
        text(500, labelY, "start", series->label, " fill=\"" + series->color + '"');
    }
    svg << "</svg>\n";
    return svg.str();
}

} // namespace duskline::test
