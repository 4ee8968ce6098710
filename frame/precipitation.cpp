#include "frame/precipitation.h"

#include "frame/weather/shelter.h"

namespace duskline {

namespace {

constexpr double rainSpeed = 520;
constexpr double snowSpeed = 44;
constexpr int curtains = 3; ///< Each falls faster than the one behind it.

/// A cell's own row of random numbers.
struct Dice {
    std::uint64_t seed;

    double operator()(std::int64_t throwNumber) const { return noiseAt(seed, throwNumber); }
    [[nodiscard]] Vec2 point(std::int64_t throwNumber) const {
        return {(*this)(throwNumber), (*this)(throwNumber + 1)};
    }
    /// How far it shows when so many of the cells have something. None pops in as that grows.
    [[nodiscard]] double presence(double amount) const {
        return std::clamp(10 * (1.1 * amount - (*this)(0)), 0.0, 1.0);
    }
};

/// Calls visit(top left corner, dice) for each cell that meets an area.
template <class Visitor>
void forEachCell(const Rect& area, Vec2 cell, Vec2 shift, std::uint64_t seed, Visitor visit) {
    const Vec2 from = (area.min - shift) / cell;
    const Vec2 to = (area.max - shift) / cell;
    if (!(length(from) < 1e15))
        return;
    for (auto y = std::int64_t(std::floor(from.y)); double(y) < to.y; ++y)
        for (auto x = std::int64_t(std::floor(from.x)); double(x) < to.x; ++x)
            visit(Vec2{double(x), double(y)} * cell + shift,
                  Dice{seed + std::uint64_t(x) * 0x632be59bd9b4e019U +
                       std::uint64_t(y) * 0x8cb92ba72f3d8dd7U});
}

Color faded(Color color, double alpha) {
    color.a = float(alpha);
    return color;
}

class Precipitation {
public:
    explicit Precipitation(Frame& frame) : frame_(frame) {}

    void addRain() {
        const Shelter shelter = shelterFrom(rainSpeed);
        if (terrain_ != nullptr)
            addSplashesAlongTheGround(shelter);
        else
            addSplashes(shelter);
        if (terrain_ == nullptr && !frame_.lights.empty())
            addGlints(shelter);
        const Vec2 fall = Vec2{weather_.wind, rainSpeed} / length({weather_.wind, rainSpeed});
        const Vec2 cell = Vec2{26, 48} * unit_;
        for (int curtain = 0; curtain < curtains; ++curtain) {
            const Vec2 shift =
                Vec2{weather_.drift, weather_.time * rainSpeed} * ((0.8 + 0.25 * curtain) * unit_);
            forEachCell(area_, cell, shift - weather_.origin, 11U + unsigned(curtain),
                        [&](Vec2 corner, Dice dice) {
                            const double presence = dice.presence(weather_.rain);
                            if (presence <= 0)
                                return;
                            const double whole = (8 + 4 * curtain + 8 * weather_.rain) *
                                                 (0.7 + 0.6 * dice(3)) * unit_;
                            const Vec2 tail = corner + cell * dice.point(1);
                            const double shown = std::min(whole, shelter.fallLeftAt(tail));
                            if (shown > 0 && !shelter.isRoofed(tail) &&
                                !shelter.isRoofed(tail + fall * shown))
                                frame_.particles.push_back(
                                    {tail + fall * (shown / 2), fall * (shown / 2), 0.55 * unit_,
                                     faded(water, presence * (0.3 + 0.12 * curtain))});
                        });
        }
    }

    void addSnow() {
        const Shelter shelter = shelterFrom(snowSpeed);
        const Vec2 cell = Vec2{28, 28} * unit_;
        for (int curtain = 0; curtain < curtains; ++curtain) {
            const Vec2 shift =
                Vec2{weather_.drift, weather_.time * snowSpeed} * ((0.6 + 0.4 * curtain) * unit_);
            forEachCell(
                area_, cell, shift - weather_.origin, 21U + unsigned(curtain),
                [&](Vec2 corner, Dice dice) {
                    const double presence = dice.presence(weather_.snow * (1 - 0.25 * curtain));
                    if (presence <= 0)
                        return;
                    const double flutter =
                        direction(360 * wrap(weather_.time * (0.2 + 0.25 * dice(3)) + dice(4), 1))
                            .y;
                    const Vec2 place = corner + cell * dice.point(1) +
                                       Vec2{flutter * (4 + 3 * curtain) * unit_, 0};
                    if (shelter.fallLeftAt(place) > 0 && !shelter.isRoofed(place))
                        frame_.particles.push_back({place,
                                                    {},
                                                    (0.8 + 0.5 * curtain + 0.4 * dice(5)) * unit_,
                                                    faded({}, presence * (0.65 + 0.15 * curtain))});
                });
        }
    }

private:
    static constexpr Color water{0.82F, 0.9F, 1};

    /// Seen from far off, drops grow in steps, so that they can still be seen and are no more.
    static double unitOf(const Frame& frame) {
        constexpr double smallest = 0.4; // In pixels.
        return frame.weather.scale *
               std::exp2(std::max(
                   std::ceil(std::log2(smallest / (frame.weather.scale * frame.paddedView.zoom)) -
                             1e-6),
                   0.0));
    }

    [[nodiscard]] Shelter shelterFrom(double speed) const {
        return {frame_.zones, terrain_, {weather_.wind, speed}};
    }

    /// Calls visit(age from 0 to 1, dice) if a cell has a splash now. Each is in a new place.
    template <class Visitor>
    void ifSplashing(Dice cell, Visitor visit) const {
        constexpr double seconds = 0.55;
        constexpr double lifetime = 0.6; // Of those.
        const double beats = wrap(weather_.time / seconds, 0x1p40) + cell(0);
        const Dice dice{cell.seed ^ (std::uint64_t(beats) + 1) * 0xc2b2ae3d27d4eb4fU};
        if (const double age = wrap(beats, 1) / lifetime; age < 1 && dice(0) < weather_.rain)
            visit(age, dice);
    }

    void addSplashes(const Shelter& shelter) {
        const Vec2 cell = Vec2{46, 40} * unit_;
        const Vec2 round{1, frame_.depth ? 0.5 : 0.8};
        forEachCell(area_, cell, weather_.origin * -1, 31, [&](Vec2 corner, Dice own) {
            ifSplashing(own, [&](double age, Dice dice) {
                if (const Vec2 place = corner + cell * dice.point(1); !shelter.isRoofed(place))
                    frame_.particles.push_back({place, round * ((1 + 4 * std::sqrt(age)) * unit_),
                                                0.5 * unit_, faded(water, 0.5 * (1 - age)),
                                                ParticleState::Shape::Ripple,
                                                ParticleState::Light::Air, true});
            });
        });
    }

    /// Two droplets leap up from where each drop lands.
    void addSplashesAlongTheGround(const Shelter& shelter) {
        const Vec2 ray = shelter.ray();
        const Affine space{{}, turnedRight(ray), ray};
        const Rect seen = space.inverse().boundsOf(area_);
        const double step = 5 * unit_;
        forEachCell(
            {{seen.min.x, 0}, {seen.max.x, 0.5}}, {step, 1}, {}, 32, [&](Vec2 corner, Dice own) {
                ifSplashing(own, [&](double age, Dice dice) {
                    const Vec2 start = space.map({corner.x + step * dice(1), seen.min.y});
                    const double fall = shelter.fallLeftAt(start);
                    if (fall <= 0 || fall > seen.size().y || shelter.isRoofed(start + ray * fall))
                        return;
                    for (const int way : {-1, 1}) {
                        const Vec2 leap{way * (2 + 5 * dice(3 + way)) * age,
                                        -(14 + 12 * dice(6 + way)) * age * (1 - age)};
                        frame_.particles.push_back({start + ray * fall + leap * unit_,
                                                    {},
                                                    0.7 * unit_,
                                                    faded(water, 0.75 * (1 - age * age))});
                    }
                });
            });
    }

    void addGlints(const Shelter& shelter) {
        const Vec2 cell = Vec2{20, 13} * unit_;
        forEachCell(area_, cell, weather_.origin * -1, 41, [&](Vec2 corner, Dice dice) {
            const double twinkle =
                direction(360 * wrap(weather_.time * (0.5 + dice(3)) + dice(4), 1)).y;
            const double level = dice.presence(std::min(2 * weather_.rain, 1.0)) * twinkle;
            if (const Vec2 place = corner + cell * dice.point(1);
                level > 0 && !shelter.isRoofed(place))
                frame_.particles.push_back({place,
                                            {(0.4 + 1.8 * dice(5) * dice(5)) * unit_, 0},
                                            0.55 * unit_,
                                            faded({}, 0.75 * level),
                                            ParticleState::Shape::Streak,
                                            ParticleState::Light::Glint,
                                            true});
        });
    }

    Frame& frame_;
    const WeatherState& weather_ = frame_.weather;
    const Terrain* terrain_ =
        frame_.daylight.isSideView() ? &frame_.daylight.field->terrain : nullptr;
    const double unit_ = unitOf(frame_);
    const Rect area_ = frame_.paddedView.bounds().grown(32 * unit_); ///< No streak is longer.
};

} // namespace

void addPrecipitation(Frame& frame) {
    if (frame.weather.rain > 0)
        Precipitation(frame).addRain();
    if (frame.weather.snow > 0)
        Precipitation(frame).addSnow();
}

} // namespace duskline
