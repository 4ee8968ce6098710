#include "effects/sprites/effect_stack.h"

#include "shaders/shader_source.h"

namespace duskline {

EffectStack::Text EffectStack::write(const Recipe& recipe) {
    if (recipe.empty())
        return {};
    std::string stages(embeddedShader("custom_effect.glsl"));
    const auto lastVortex = std::find_if(recipe.rbegin(), recipe.rend(),
                                         [](const auto& stage) { return !stage.first; });
    StageNames names{"imageAt", {}, 0};
    for (const auto& stage : recipe) {
        const auto& [definition, fades] = stage;
        names.source = names.name;
        names.name =
            &stage == &recipe.back() ? "effectsAt" : "stage" + std::to_string(names.firstVector);
        if (definition) {
            stages += customStageSource(*definition, names, fades);
            names.firstVector += 1 + definition->table.rows.size();
            continue;
        }
        // Smoothing every vortex would multiply their look-ups.
        if (&stage == &*lastVortex)
            stages += "#define SMOOTH_TIGHT_TWISTS\n";
        stages += "#define EFFECT " + names.name + "\n#define SOURCE " + names.source +
                  "\n#define DATA " + std::to_string(names.firstVector) + "\n";
        stages.append(embeddedShader("vortex.glsl"))
            .append("#undef EFFECT\n#undef SOURCE\n#undef DATA\n");
        names.firstVector += TwistData().size();
    }
    return {"#define EFFECTS " + std::to_string(names.firstVector) + "\n", stages};
}

void EffectStack::forgetTheDead() {
    std::erase_if(texts_, [&](const auto& text) {
        return std::ranges::any_of(text.first, [&](const auto& stage) {
            return stage.first != nullptr && trials_.at(stage.first).definition.expired();
        });
    });
    std::erase_if(trials_, [](const auto& trial) { return trial.second.definition.expired(); });
}

const Message& EffectStack::errorIn(const EffectDefinition& definition) {
    // A new definition may have a dead one's address.
    if (const auto known = trials_.find(&definition);
        known != trials_.end() && !known->second.definition.expired())
        return known->second.error;
    forgetTheDead();
    Trial& trial = trials_[&definition] = {definition.weak_from_this(), {}};
    // Twice over and before a vortex, to show that it also gets on with what it may be stacked on.
    const Text text = write({{&definition, false}, {&definition, true}, {nullptr, false}});
    try {
        device_.use("sprite.vert", "sprite.frag", {}, text.prologue, text.epilogue);
    } catch (const gl::ShaderError& error) {
        trial.error = explainShaderLog(definition, error.what());
    }
    return trial.error;
}

void EffectStack::build(std::span<const EffectState> effects, double hour) {
    recipe_.clear();
    data_.clear();
    for (const EffectState& effect : effects) {
        if (effect.definition == nullptr) {
            recipe_.emplace_back(nullptr, false);
            data_.insert(data_.end(), effect.twist.begin(), effect.twist.end());
        } else if (errorIn(*effect.definition).empty()) {
            recipe_.emplace_back(effect.definition, effect.scheduled);
            appendCustomData(effect, hour, data_);
        }
    }
    auto known = texts_.find(recipe_);
    if (known == texts_.end())
        known = texts_.emplace(recipe_, write(recipe_)).first;
    text_ = &known->second;
}

} // namespace duskline
