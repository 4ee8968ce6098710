#include "exchange/import/tiled/projection.h"

#include "base/text.h"
#include "exchange/messages.h"

namespace duskline::tiled {

namespace {

Vec2 swapped(Vec2 point, bool swaps) {
    return swaps ? Vec2{point.y, point.x} : point;
}

} // namespace

Projection::Projection(bool isometric, Vec2 cellSize)
    : kind_(isometric ? Shape::Diamond : Shape::Square), cell_(cellSize) {}

Projection::Projection(const Element& map)
    : cell_{std::floor(map.required("tilewidth", {1, limits::imageSide})),
            std::floor(map.required("tileheight", {1, limits::imageSide}))},
      rows_(map.number("height", {0, limits::coordinate})) {
    constexpr std::array<std::string_view, 4> names{"orthogonal", "isometric", "staggered",
                                                    "hexagonal"};
    std::string orientation = map.text("orientation", names[0]);
    if (orientation == "oblique") {
        const Vec2 skew = map.point("skewx", "skewy");
        skew_ = {std::trunc(skew.x), std::trunc(skew.y)};
        orientation = names[0];
    }
    if (std::ranges::count(names, orientation) == 0)
        map.fail(msg::unknownOrientation(inQuotes(orientation)));
    kind_ = Shape(std::ranges::find(names, orientation) - names.begin());
    if (kind_ == Shape::Square) {
        const std::string order = map.text("renderorder");
        direction_ = {order.starts_with("left") ? -1.0 : 1.0, order.ends_with("up") ? -1.0 : 1.0};
    } else if (kind_ != Shape::Diamond) {
        staggersX_ = map.text("staggeraxis") == "x";
        staggersEven_ = map.text("staggerindex") == "even";
        if (kind_ == Shape::Hexagon)
            side_ =
                std::floor(map.number("hexsidelength", {-limits::imageSide, limits::imageSide}));
        // Tiled keeps these grids on whole pixels by rounding down. Before version 1.10.1 it made
        // the cell's length even; since then, the length of its slopes together.
        const Vec2 own = swapped(cell_, staggersX_);
        const Vec2 even{std::max(2 * std::floor(own.x / 2), 2.0),
                        std::max(2 * std::floor(own.y / 2), 2.0)};
        const std::string version = map.text("tiledversion", "1.0.");
        const bool isOld = (version.size() > 3 && version[3] == '.') || version == "1.10.0" ||
                           version.starts_with("0.");
        slope_ = std::trunc(((isOld ? even : own).y - side_) / 2);
        cell_ = swapped({even.x, isOld ? even.y : 2 * slope_ + side_}, staggersX_);
    }
}

Vec2 Projection::anchorOf(double column, double row) const {
    if (kind_ == Shape::Square)
        return Vec2{column, row} * cell_ + Vec2{row + 1, column} * skew_;
    if (kind_ == Shape::Diamond)
        return {std::ceil((column - row) * cell_.x / 2) + objectSpace().origin.x -
                    std::floor(cell_.x / 2),
                std::ceil((column + row) * cell_.y / 2)};
    // Worked out for staggered rows. Staggered columns are their mirror image.
    const Vec2 index = swapped({column, row}, staggersX_);
    const double width = swapped(cell_, staggersX_).x;
    const bool isShifted = (std::fmod(index.y, 2) != 0) != staggersEven_;
    return swapped({index.x * width + (isShifted ? width / 2 : 0), index.y * (slope_ + side_)},
                   staggersX_);
}

Ring Projection::cellOutline() const {
    if (kind_ == Shape::Square)
        return {{0 - skew_.x, 0},
                {cell_.x - skew_.x, skew_.y},
                {cell_.x, cell_.y + skew_.y},
                {0, cell_.y}};
    if (kind_ == Shape::Diamond) {
        // Cells of odd size are rounded to whole pixels, and must still meet.
        const bool isOdd = std::fmod(cell_.x, 2) != 0 || std::fmod(cell_.y, 2) != 0;
        const Rect box = Rect{{}, cell_}.grown(isOdd ? 1 : 0);
        const Vec2 middle = box.centre();
        return {{middle.x, box.min.y},
                {box.max.x, middle.y},
                {middle.x, box.max.y},
                {box.min.x, middle.y}};
    }
    const double width = swapped(cell_, staggersX_).x;
    Ring outline{{width / 2, 0},          {width, slope_},
                 {width, slope_ + side_}, {width / 2, 2 * slope_ + side_},
                 {0, slope_ + side_},     {0, slope_}};
    outline.erase(std::unique(outline.begin(), outline.end()), outline.end());
    for (Vec2& point : outline)
        point = swapped(point, staggersX_);
    return outline;
}

Rect Projection::boundsOf(const Rect& cells) const {
    if (kind_ == Shape::Square)
        return objectSpace().boundsOf({cells.min * cell_, cells.max * cell_});
    if (kind_ == Shape::Diamond)
        return objectSpace().boundsOf({cells.min * cell_.y, cells.max * cell_.y});
    const Rect block{swapped(cells.min, staggersX_), swapped(cells.max, staggersX_)};
    const Vec2 step{swapped(cell_, staggersX_).x, slope_ + side_};
    const Vec2 spare{block.size().y > 1 ? step.x / 2 : 0, slope_};
    return {swapped(block.min * step, staggersX_), swapped(block.max * step + spare, staggersX_)};
}

Affine Projection::objectSpace() const {
    if (kind_ != Shape::Diamond)
        return {{}, {1, skew_.y / cell_.x}, {skew_.x / cell_.y, 1}};
    const Vec2 step = cell_ / (2 * cell_.y); // Both axes count in tile heights.
    return {{std::floor(rows_ * cell_.x / 2), 0}, step, {-step.x, step.y}};
}

Turn Projection::turnOf(std::uint32_t gid, Vec2 size) const {
    const auto has = [&](unsigned bit) { return (gid >> bit & 1U) != 0; };
    if (kind_ == Shape::Hexagon)
        return {has(31), has(30), (has(29) ? 60.0 : 0.0) + (has(28) ? 120.0 : 0.0)};
    if (!has(29))
        return {has(31), has(30)};
    // A diagonal flip is a quarter turn and a mirroring. The bottom left corner stays.
    return {has(30), !has(31), 90, Vec2{1, 1} * ((size.y - size.x) / 2)};
}

} // namespace duskline::tiled
