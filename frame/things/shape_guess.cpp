#include "frame/things/shape_guess.h"

#include "frame/things/feet.h"

namespace duskline {

namespace {

/// The share of a silhouette's columns for which test(x, bottom) holds.
template <class Test>
double shareOfColumns(const Silhouette& shape, Test test) {
    int all = 0;
    int passing = 0;
    for (int x = shape.left(); x < shape.right(); ++x) {
        if (shape.column(x).empty())
            continue;
        ++all;
        passing += test(x, shape.column(x).back().bottom) ? 1 : 0;
    }
    return double(passing) / all;
}

ThingShape guessIsometricShape(const Silhouette& shape, double cell) {
    const IsometricBase base(shape);
    const auto hugs = [&](double slack) {
        return shareOfColumns(shape,
                              [&](int x, int bottom) { return base.at(x + 0.5) - bottom < slack; });
    };
    const bool isFilled = double(shape.area()) > 0.8 * double(shape.bridged(shape.height()).area());
    const double slack = std::max(4.0, 0.1 * shape.height());
    // Leaves make an outline jump up and down.
    const double ragged = shareOfColumns(shape, [&](int x, int) {
        const std::span<const Silhouette::Run> before = shape.column(x - 1);
        const std::span<const Silhouette::Run> after = shape.column(x + 1);
        return !before.empty() && !after.empty() &&
               std::abs(before[0].top - 2 * shape.column(x)[0].top + after[0].top) > 1;
    });
    if (ragged > 0.3 && shape.height() > 2 * cell)
        return ThingShape::Round;
    if (shape.width() >= 0.9 * cell && shape.height() > 0.7 * cell && hugs(slack) > 0.7)
        return isFilled ? ThingShape::Block : ThingShape::Thin;
    const bool leansOneWay =
        std::min(base.apex() - shape.left(), shape.right() - base.apex()) < 0.2 * shape.width();
    return leansOneWay && shape.width() >= 0.9 * cell && shape.height() < 2.5 * cell
               ? ThingShape::Thin
               : ThingShape::Round;
}

} // namespace

ThingShape guessShape(const Silhouette& shape, const Figure::Setting& setting) {
    constexpr double usualCell = 32;
    const double cell = setting.cell > 0 ? setting.cell : usualCell;
    if (setting.isIsometric)
        return guessIsometricShape(shape, cell);

    const double width = shape.width();
    const double height = shape.height();
    const double fill = double(shape.area()) / double(shape.bridged(int(0.6 * cell)).area());
    // Houses are drawn with straight bottoms, and trees are not.
    const double straight = shareOfColumns(shape, [&](int x, int bottom) {
        const std::span<const Silhouette::Run> next = shape.column(x + int(cell / 4));
        return next.empty() || std::abs(next.back().bottom - bottom) <= std::max(1.0, cell / 12);
    });
    const double grounded = shareOfColumns(shape, [&](int, int bottom) {
        return shape.bottom() - bottom <= std::max(3.0, 0.15 * height);
    });
    if (setting.isLow)
        return ThingShape::Thin;
    // Of the thickest part, which for a fence round a field is still one rail's.
    std::vector<double> lengths;
    for (const Silhouette::Run& run : shape.runs())
        lengths.push_back(run.length());
    const bool isBulky = fill > 0.85 && quantileOf(lengths, 0.6) > 0.7 * cell;
    if (setting.cell > 0 && (width > 5 * cell || height > 8 * cell))
        return isBulky ? ThingShape::Block : ThingShape::Thin;
    const double narrowest = setting.cell > 0 ? 0.75 * cell : 1.25 * cell;
    if (isBulky && width >= std::max(narrowest, 0.5 * height) &&
        (grounded > 0.75 || (straight > 0.75 && grounded > 0.3 && width > 2.5 * cell)) &&
        straight > 0.5)
        return ThingShape::Block;
    return width > 1.6 * height ? ThingShape::Thin : ThingShape::Round;
}

} // namespace duskline
