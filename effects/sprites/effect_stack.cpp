#include "effects/sprites/effect_stack.h"

#include "effects/vortex/vortex.h"
#include "shaders/shader_source.h"

namespace duskline {

void EffectStack::build(std::span<const Effect> effects, const Affine& frame, double hour,
                        double time) {
    data_.clear();
    prologue_.clear();
    epilogue_.clear();
    for (const Effect& effect : effects) {
        const auto* vortex = std::get_if<Vortex>(&effect);
        if (vortex == nullptr || !vortex->enabled)
            continue;
        if (const auto numbers = vortexData(*vortex, frame, hour, time))
            data_.insert(data_.end(), numbers->begin(), numbers->end());
    }
    if (empty())
        return;
    prologue_.append("#define EFFECTS ").append(std::to_string(data_.size())).append("\n");
    previousStage_ = "imageAt";
    for (std::size_t first = 0; first < data_.size(); first += 2)
        addStage(embeddedShader("vortex.glsl"), first, first + 2 == data_.size());
}

void EffectStack::addStage(std::string_view source, std::size_t firstVector, bool isLast) {
    const std::string number = std::to_string(firstVector);
    const std::string name = isLast ? "effectsAt" : "stage" + number;
    // Smoothing every stage would multiply their look-ups.
    if (isLast)
        epilogue_.append("#define SMOOTH_TIGHT_TWISTS\n");
    epilogue_.append("#define EFFECT ").append(name);
    epilogue_.append("\n#define SOURCE ").append(previousStage_);
    epilogue_.append("\n#define DATA ").append(number).append("\n");
    epilogue_.append(source).append("#undef EFFECT\n#undef SOURCE\n#undef DATA\n");
    previousStage_ = name;
}

} // namespace duskline
