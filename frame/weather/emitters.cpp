#include "frame/weather/emitters.h"

namespace duskline {

namespace {

/// One particle of an emitter. When it dies, another with new dice takes its place.
struct Life {
    std::uint64_t seed = 0;
    double age = 0; ///< From 0 to 1.
    double level = 1;

    [[nodiscard]] double chance(std::int64_t throwNumber) const {
        return noiseAt(seed, throwNumber);
    }
    [[nodiscard]] Vec2 inDisc() const { return direction(360 * chance(0)) * std::sqrt(chance(1)); }
    /// A smooth walk within 1 of its start.
    [[nodiscard]] Vec2 wander(double turns) const {
        return Vec2{smoothNoise(seed + 1, age * turns), smoothNoise(seed + 2, age * turns)} * 2 -
               Vec2{1, 1};
    }
    [[nodiscard]] Color shown(Color color, double alpha) const {
        color.a = float(alpha * level);
        return color;
    }
    [[nodiscard]] double risingAndFalling() const { return std::sin(age * std::numbers::pi); }
};

template <class Visitor>
void forEachLife(const EmitterState& emitter, double count, double seconds, double time,
                 Visitor visit) {
    constexpr double goldenRatio = 0.618033988749895; // Any first few are spread evenly in time.
    for (int i = 0; i < count; ++i) {
        const double beats =
            wrap(time / seconds, 0x1p40) + i * goldenRatio + noiseAt(emitter.seed, -5);
        visit(Life{emitter.seed * 0x632be59bd9b4e019U + std::uint64_t(i) * 0x8cb92ba72f3d8dd7U +
                       std::uint64_t(beats) * 4,
                   wrap(beats, 1), std::min(count - i, 1.0) * double(emitter.color.a)});
    }
}

Color whitened(Color color, double share) {
    return blend(color, Color(), share, Ease::Linear);
}

} // namespace

void addParticles(const EmitterState& emitter, const WeatherState& weather,
                  std::vector<ParticleState>& particles) {
    using enum ParticleState::Shape;
    using Lit = ParticleState::Light;
    const double unit = std::min(weather.scale, largestEmitterScale);
    const double lean = std::tanh(weather.wind / 90);
    const double count = 12 * emitter.amount;
    const auto placeOf = [&](const Life& life, Vec2 travel) {
        return emitter.centre + life.inDisc() * emitter.radius + travel * unit;
    };
    if (emitter.kind == ParticleKind::Embers) {
        forEachLife(emitter, count, 1.7, weather.time, [&](const Life& life) {
            const Vec2 travel =
                (Vec2{70 * lean * life.age, -28 - 40 * life.chance(2)} + life.wander(3) * 14) *
                life.age;
            particles.push_back({placeOf(life, travel),
                                 {},
                                 (0.6 + 0.5 * life.chance(3)) * unit,
                                 life.shown(whitened(emitter.color, 0.55 * (1 - life.age)),
                                            std::min(8 * life.age, 1 - life.age * life.age)),
                                 Streak,
                                 Lit::Own});
        });
    } else if (emitter.kind == ParticleKind::Fireflies) {
        forEachLife(emitter, count, 7, weather.time, [&](const Life& life) {
            const Vec2 place = placeOf(life, life.wander(3) * 26);
            const double glow = life.risingAndFalling() *
                                (0.6 + 0.4 * direction(360 * (4 * life.age + life.chance(2))).y);
            particles.push_back(
                {place, {}, 7 * unit, life.shown(emitter.color, 0.45 * glow), Puff, Lit::Own});
            particles.push_back(
                {place,
                 {},
                 unit,
                 life.shown(whitened(emitter.color, 0.4), std::min(1.6 * glow, 1.0)),
                 Streak,
                 Lit::Own});
        });
    } else if (emitter.kind == ParticleKind::Dust) {
        forEachLife(emitter, count, 9, weather.time, [&](const Life& life) {
            particles.push_back(
                {placeOf(life, life.wander(2) * 16 + Vec2{40 * lean, 14} * (life.age - 0.5)),
                 {},
                 (0.5 + 0.5 * life.chance(2)) * unit,
                 life.shown(emitter.color, 0.6 * life.risingAndFalling())});
        });
    } else if (emitter.kind == ParticleKind::Smoke) {
        forEachLife(emitter, 1.5 * count, 5, weather.time, [&](const Life& life) {
            const Vec2 travel = (Vec2{90 * lean * std::sqrt(life.age), -84 + 36 * std::abs(lean)} +
                                 life.wander(2) * 12) *
                                life.age;
            particles.push_back({placeOf(life, travel),
                                 {},
                                 (5 + (13 + 8 * life.chance(2)) * life.age) * unit,
                                 life.shown(emitter.color, 0.5 * std::min(12 * life.age, 1.0) *
                                                               std::pow(1 - life.age, 1.5)),
                                 Puff});
        });
    }
}

void addSparks(const EmitterState& emitter, double turn, const WeatherState& weather,
               std::vector<ParticleState>& particles) {
    const double unit = std::min(weather.scale, largestEmitterScale);
    forEachLife(emitter, 28 * emitter.amount, 2.2, weather.time, [&](const Life& life) {
        const auto placeAt = [&](double age) {
            return direction(360 * life.chance(0) +
                             std::copysign(260 * age * age + 50 * age, turn)) *
                   (emitter.radius * (0.7 + 0.55 * life.chance(1)) * (1 - 0.8 * age * age));
        };
        particles.push_back(
            {emitter.centre + placeAt(life.age), placeAt(life.age + 0.01) - placeAt(life.age),
             (0.6 + 0.5 * life.chance(2)) * unit,
             life.shown(whitened(emitter.color, 0.6), std::min(1.5 * life.risingAndFalling(), 1.0)),
             ParticleState::Shape::Streak, ParticleState::Light::Own});
    });
}

} // namespace duskline
