#include "frame/things/figure.h"

#include "base/hash.h"
#include "frame/things/feet.h"
#include "frame/things/strips.h"

#include <map>

namespace duskline {

namespace {

using Run = Silhouette::Run;

double smoothRamp(double from, double to, double value) {
    const double t = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return t * t * (3 - 2 * t);
}

/// The run of a column that shares the most rows with another, if any shares one.
const Run* mostOverlapping(std::span<const Run> column, const Run& run) {
    const Run* best = nullptr;
    int most = 0;
    for (const Run& other : column) {
        const int shared = std::min(run.bottom, other.bottom) - std::max(run.top, other.top);
        if (shared > most) {
            most = shared;
            best = &other;
        }
    }
    return best;
}

} // namespace

Figure::Figure(Silhouette shape, const Stance& stance, const Setting& setting)
    : stance_(stance), setting_(setting), form_(stance.form), shape_(std::move(shape)) {
    assert(form_ != ThingShape::Auto && form_ != ThingShape::Flat && !shape_.empty());
    // What touches the ground says where the foot is, so a lamp post's arm does not.
    const int base = shape_.bottom() - std::max(shape_.height() / 12, 2);
    Rect sole{{1e9, 0}, {-1e9, 0}};
    for (int x = shape_.left(); x < shape_.right(); ++x)
        if (!shape_.column(x).empty() && shape_.column(x).back().bottom > base)
            sole = sole.united({{double(x), 0}, {x + 1.0, 0}});
    foot_ = {sole.centre().x, shape_.bottom() - stance.footRise};
    footprint_ = {foot_, foot_};

    if (form_ == ThingShape::Round) {
        aspect_ = stance.formDepth > 0  ? stance.formDepth / shape_.width()
                  : setting.isIsometric ? 0.5
                                        : 0.7;
        // A wide base is drawn as an ellipse, whose middle lies behind its lowest row.
        axisY_ = foot_.y - std::min(0.4 * aspect_ * sole.size().x, 0.15 * shape_.height());
        standRound(stance);
        hashParts();
        return;
    }
    const bool hasManyFeet = setting.cell > 0 && !setting.isIsometric;
    spans_ = shape_.bridged(hasManyFeet ? int(0.6 * setting.cell) : shape_.height());
    posts_.resize(spans_.runs().size());
    double side = 0;
    if (setting.isIsometric)
        side = findIsometricFeet();
    else
        findFeet(setting);
    if (form_ == ThingShape::Block && !setting.isIsometric)
        levelFeet(setting.cell > 0 ? 0.45 * setting.cell : 0.06 * shape_.height());
    for (Post& post : posts_)
        post.foot -= float(stance.footRise);
    if (form_ == ThingShape::Block)
        raiseBlock(stance, setting, side);
    else
        raiseThin(stance, setting);
    cutSlabs();
    hashParts();
}

void Figure::hashParts() {
    hash_ =
        hashOfNumbers(hashOfAll(slabs()), hashOfAll(bands()), hashOfAll(discs()), axisY_, aspect_);
}

Figure Figure::withSilhouette(Silhouette shape) const {
    Stance stance = stance_;
    stance.footRise += shape.bottom() - shape_.bottom();
    return {std::move(shape), stance, setting_};
}

Figure::Post& Figure::postOf(const Run& span) {
    return posts_[std::size_t(&span - spans_.runs().data())];
}

const Figure::Post& Figure::postOf(const Run& span) const {
    return posts_[std::size_t(&span - spans_.runs().data())];
}

void Figure::standRound(const Stance& stance) {
    const double drawn = std::max(foot_.y - shape_.top(), 1.0);
    tallest_ = stance.formHeight > 0 ? stance.formHeight : drawn;
    const double stretch = tallest_ / drawn;
    // Leaves would make a row many small discs, and the crown thin from the side.
    const Silhouette rows =
        shape_.bridged(shape_.height() / 24).transposed().bridged(shape_.width() / 6);
    constexpr int mostRows = 64;
    const int step = (rows.width() + mostRows - 1) / mostRows;
    StripFitter<2> fitter(step, 0.6 + 0.4 * step);
    for (int y = rows.left(); y < rows.right() && y < foot_.y; y += step)
        for (const Run& run : rows.column(std::min(y + step / 2, rows.right() - 1)))
            if (2 * run.length() >= step)
                fitter.add(y, {double(run.top), double(run.bottom)});
    const auto endOf = [&](double y, const std::array<double, 2>& sides) {
        const Band::End end{std::max(foot_.y - y, 0.0) * stretch, (sides[0] + sides[1]) / 2,
                            std::max(sides[1] - sides[0], 0.0) / 2};
        const Vec2 half{end.radius, end.radius * aspect_};
        footprint_ = footprint_.united(Rect{half * -1, half}.moved({end.x, axisY_}));
        return end;
    };
    for (const auto& strip : fitter.finish())
        bands_.push_back({endOf(strip.from, strip.first), endOf(strip.to, strip.last)});
    findDiscs(rows, stretch);
}

void Figure::findDiscs(const Silhouette& rows, double stretch) {
    const Silhouette columns = shape_.bridged(shape_.height() / 12);
    std::vector<Band::End> spheres;
    for (int y = rows.left(); y < rows.right() && y < foot_.y; ++y) {
        for (const Run& run : rows.column(y)) {
            const double x = (run.top + run.bottom) / 2.0;
            if (const Run* column = columns.runAt(int(std::floor(x)), y))
                spheres.push_back({foot_.y - y - 0.5, x,
                                   std::min({run.length() / 2.0, 1.2 * (y + 0.5 - column->top),
                                             1.2 * (column->bottom - y - 0.5)})});
        }
    }
    std::ranges::stable_sort(spheres, std::greater(), &Band::End::radius);
    constexpr std::size_t mostDiscs = 5;
    for (const Band::End& sphere : spheres) {
        if (discs_.size() == mostDiscs || sphere.radius < std::max(2.0, spheres[0].radius / 3))
            break;
        if (std::ranges::none_of(discs_, [&](const Band::End& disc) {
                return length({disc.x - sphere.x, disc.z - sphere.z}) < 0.9 * disc.radius;
            }))
            discs_.push_back(sphere);
    }
    for (Band::End& disc : discs_)
        disc.z *= stretch;
}

// A block's foot is the median of the bottoms round it, which takes out eaves and doorsteps and
// keeps corners. The rails of a fence stand where its posts do.
void Figure::findFeet(const Setting& setting) {
    const bool isBlock = form_ == ThingShape::Block;
    const int reach =
        setting.cell > 0 ? int((isBlock ? 1.25 : 0.6) * setting.cell) : spans_.width() / 5;
    std::vector<double> bottoms;
    for (int x = spans_.left(); x < spans_.right(); ++x) {
        for (const Run& span : spans_.column(x)) {
            bottoms.clear();
            for (int near = x - reach; near <= x + reach; near += 1 + reach / 24)
                if (const Run* other = mostOverlapping(spans_.column(near), span);
                    other != nullptr && (isBlock || other->bottom <= span.bottom + setting.cell))
                    bottoms.push_back(other->bottom);
            postOf(span).foot = float(!isBlock && setting.cell <= 0 ? spans_.bottom()
                                      : bottoms.empty()             ? span.bottom
                                                        : quantileOf(bottoms, isBlock ? 0.5 : 1));
        }
    }
}

// Grass and stones make a foot ragged. That would comb each shadow that falls on the wall.
void Figure::levelFeet(double slack) {
    std::map<float, int> counts;
    for (const Post& post : posts_)
        ++counts[post.foot];
    std::map<float, float> levels;
    for (const auto& [foot, count] : counts)
        levels[foot] = std::ranges::max_element(counts.lower_bound(foot - float(slack)),
                                                counts.upper_bound(foot + float(slack)), {},
                                                [](const auto& entry) { return entry.second; })
                           ->first;
    for (Post& post : posts_)
        post.foot = levels[post.foot];
}

double Figure::findIsometricFeet() {
    const IsometricBase base(spans_);
    for (int x = spans_.left(); x < spans_.right(); ++x)
        for (const Run& span : spans_.column(x))
            postOf(span) = {.foot = float(base.at(x + 0.5)),
                            .across = float(std::copysign(std::sqrt(0.5), x + 0.5 - base.apex()))};
    return std::max(std::min(base.apex() - spans_.left(), spans_.right() - base.apex()), 0.0);
}

// What is drawn above a foot is height and depth together. An isometric base shows the depth. In
// three-quarter view it is a share of the shorter columns, since the others are wings.
void Figure::raiseBlock(const Stance& stance, const Setting& setting, double side) {
    std::vector<double> drawn;
    for (const Run& span : spans_.runs())
        drawn.push_back(std::max(double(postOf(span).foot) - span.top, 1.0));
    const double typical = quantileOf(drawn, setting.isIsometric ? 1 : 0.3);
    const bool isLongWall = spans_.width() > 5 * typical && typical < 3.5 * setting.cell;
    const double depth = stance.formDepth > 0 ? std::min(stance.formDepth, typical - 1)
                         : setting.isIsometric
                             ? std::clamp(side, 0.05 * typical, 0.55 * typical)
                             : std::min((isLongWall ? 0.15 : 0.4) * typical, 0.8 * spans_.width());
    eave_ = stance.formHeight > 0 ? stance.formHeight
            : setting.isLow       ? setting.cell
                                  : typical - depth;
    const bool isLevel = stance.formHeight > 0 || setting.isLow || setting.isIsometric;
    for (const Run& span : spans_.runs()) {
        Post& post = postOf(span);
        // No eave is higher than the block. This is a wall beside a wing that runs to the south.
        if (!setting.isIsometric && double(post.foot) - span.bottom > 1.5 * eave_)
            post.foot = float(span.bottom - stance.footRise);
        const double all = std::max(double(post.foot) - span.top, 1.0);
        const double high = isLevel ? std::min(eave_, all - std::min(2.0, all / 2))
                                    : std::min(std::max(all - depth, 0.6 * all), 1.3 * eave_);
        post.high = float(high);
        post.back = float(stance.formDepth > 0 && stance.formHeight > 0
                              ? double(post.foot) - stance.formDepth
                              : span.top + high);
    }
    // Where it is guessed, light must not stop at a line that the art does not have.
    eaveBlur_ = isLevel ? 2 : 0.22 * eave_;
    eave_ -= isLevel ? 0 : 0.15 * eave_;
}

void Figure::raiseThin(const Stance& stance, const Setting& setting) {
    std::vector<double> drawn;
    for (const Run& span : spans_.runs())
        drawn.push_back(double(postOf(span).foot) - span.top);
    const double typical = quantileOf(drawn, 0.5);
    const bool mayTurn = setting.cell > 0 && !setting.isIsometric;
    const double thickness =
        stance.formDepth > 0 ? stance.formDepth : std::clamp(typical / 8, 2.0, 6.0);
    for (const Run& span : spans_.runs()) {
        Post& post = postOf(span);
        const double all = std::max(double(post.foot) - span.top, 1.0);
        // A column that is far longer than the rest is where it turns up the picture.
        const bool turns = setting.isLow || (mayTurn && all > typical + 1.2 * setting.cell);
        const double high = stance.formHeight > 0 ? stance.formHeight
                            : turns               ? std::min(typical, 0.7 * setting.cell)
                                                  : all;
        post.high = float(std::min(high, all));
        post.back = post.foot - float(std::max(thickness, all - high));
    }
    eaveBlur_ = 1;
}

// Ground shows in the notches of a ragged foot. Within the solid, it would be a line of shadow.
double Figure::notchDepth() const {
    constexpr double deepest = 12; // Further up, it is an eave.
    std::vector<double> depths{0};
    for (const Run& span : spans_.runs())
        if (const double depth = double(postOf(span).foot) - span.bottom; depth < deepest)
            depths.push_back(std::max(depth, 0.0));
    return quantileOf(depths, 0.85) + 0.5;
}

void Figure::cutSlabs() {
    const bool isBlock = form_ == ThingShape::Block;
    StripFitter<4> fitter(1, isBlock ? 1.5 : 1);
    const double setback = isBlock ? notchDepth() : 0;
    for (int x = shape_.left(); x < shape_.right(); ++x) {
        for (const Run& span : spans_.column(x)) {
            const Post& post = postOf(span);
            const auto foot = double(post.foot);
            const auto back = double(post.back);
            const auto high = double(post.high);
            if (isBlock || foot - span.top > high + 0.5) {
                fitter.add(x, {std::max(foot - setback, back), back, 0, high});
                continue;
            }
            for (const Run& run : shape_.column(x))
                if (run.top >= span.top && run.bottom <= span.bottom && run.top < foot)
                    fitter.add(x, {foot, back, std::max(foot - run.bottom, 0.0), foot - run.top});
        }
    }
    const auto endOf = [&](double x, const std::array<double, 4>& v) {
        const double low = std::max(v[2], 0.0);
        const Slab::End end{x, v[0], std::min(v[1], v[0]), low, std::max(v[3], low)};
        footprint_ = footprint_.united({{x, end.back}, {x, end.front}});
        tallest_ = std::max(tallest_, end.high);
        return end;
    };
    for (const auto& strip : fitter.finish())
        slabs_.push_back({endOf(strip.from, strip.first), endOf(strip.to, strip.last)});
}

std::optional<Figure::Slab::End> Figure::sectionAt(Vec2 pixel) const {
    const Rect box = shape_.box();
    if (pixel.x < box.min.x || pixel.x >= box.max.x)
        return std::nullopt;
    if (form_ == ThingShape::Round)
        return Slab::End{pixel.x, foot_.y, 2 * axisY_ - foot_.y, 0, foot_.y - box.min.y};
    const std::span<const Run> column = spans_.column(int(std::floor(pixel.x)));
    if (column.empty())
        return std::nullopt;
    const Post& post = postOf(*std::ranges::min_element(column, {}, [&](const Run& span) {
        return std::max(span.top - pixel.y, pixel.y - span.bottom);
    }));
    return Slab::End{pixel.x, double(post.foot), double(post.back), 0, double(post.high)};
}

SurfacePoint Figure::surfaceAt(int x, int y) const {
    if (form_ == ThingShape::Round) {
        const double z = std::max(foot_.y - y - 0.5, 0.0);
        const double drawn = std::max(foot_.y - shape_.top(), 1.0);
        // A pebble is lit much as the ground is, and the top of a barrel from above.
        return {z, (x + 0.5 - shape_.box().centre().x) / shape_.width(),
                std::max(0.6 * smoothRamp(0.55, 1, z / drawn), 1 - drawn / 20), true};
    }
    const Run* span = spans_.runAt(x, y);
    if (span == nullptr)
        return {};
    const Post& post = postOf(*span);
    const double up = std::max(double(post.foot) - y - 0.5, 0.0);
    const double eave = form_ == ThingShape::Thin ? double(post.high) + 1 : eave_;
    return {std::min(up, double(post.high)), double(post.across),
            smoothRamp(eave - eaveBlur_, eave + eaveBlur_, up)};
}

} // namespace duskline
