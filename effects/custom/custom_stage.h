#pragma once

#include "base/message.h"
#include "frame/state/sprite_state.h"
#include "render/gl/objects.h"
#include "scene/effect_definition.h"

namespace duskline {

/// Where one effect stands in a sprite's shader.
struct StageNames {
    std::string name;   ///< The function to define.
    std::string source; ///< The function that it reads.
    std::size_t firstVector = 0;
};

/// A studio's effect as one stage of shaders/sprite.frag. Its own names are made private to the
/// stage, so that any effects can be stacked, the same one twice too. One that `fades`, by a
/// schedule, is mixed with its source.
std::string customStageSource(const EffectDefinition& definition, const StageNames& names,
                              bool fades);

/// Appends what that stage reads: how far it is faded in, its phases, then each parameter.
void appendCustomData(const EffectState& effect, double hour, std::vector<gl::Vec4>& data);

/// Turns a driver's log into "FILE:LINE: CAUSE".
Message explainShaderLog(const EffectDefinition& definition, const std::string& log);

} // namespace duskline
