#pragma once

#include "frame/state/particle_state.h"
#include "frame/weather/weather_state.h"

namespace duskline {

/// An emitter at one moment. Its particles are a function of the time, and none is kept.
struct EmitterState {
    ParticleKind kind = ParticleKind::None;
    Vec2 centre;
    double radius = 0;
    double amount = 0;
    Color color; ///< Its alpha says how far the emitter is on.
    Id seed = 0;
};

/// Past this scale, an emitter's particles grow no further.
constexpr double largestEmitterScale = 6;
/// How far outside an emitter's radius a particle can get, at a scale of 1.
constexpr double emitterReach = 160;

void addParticles(const EmitterState& emitter, const WeatherState& weather,
                  std::vector<ParticleState>& particles);
/// Sparks that spiral into the centre, clockwise for a `turn` above 0. Its kind is not looked at.
void addSparks(const EmitterState& emitter, double turn, const WeatherState& weather,
               std::vector<ParticleState>& particles);

} // namespace duskline
