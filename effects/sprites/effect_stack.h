#pragma once

#include "effects/custom/custom_stage.h"
#include "frame/state/sprite_state.h"
#include "render/device.h"

namespace duskline {

/// Makes a sprite's effects into text and numbers for shaders/sprite.frag.
class EffectStack {
public:
    explicit EffectStack(Device& device) : device_(device) {}

    /// Leaves out any effect that does not compile.
    void build(std::span<const EffectState> effects, double hour);

    [[nodiscard]] std::string_view prologue() const { return text_->prologue; }
    [[nodiscard]] std::string_view epilogue() const { return text_->epilogue; }
    [[nodiscard]] std::span<const gl::Vec4> data() const { return data_; }

    /// Why an effect does not compile, as "FILE:LINE: CAUSE", or nothing.
    const Message& errorIn(const EffectDefinition& definition);

private:
    /// A null definition is a vortex.
    using Recipe = std::vector<std::pair<const EffectDefinition*, bool>>;
    struct Trial {
        std::weak_ptr<const EffectDefinition> definition;
        Message error;
    };
    struct Text {
        std::string prologue;
        std::string epilogue;
    };

    static Text write(const Recipe& recipe);
    void forgetTheDead();

    Device& device_;
    std::map<Recipe, Text> texts_;
    std::map<const EffectDefinition*, Trial> trials_;
    Recipe recipe_;
    const Text* text_ = nullptr;
    std::vector<gl::Vec4> data_;
};

} // namespace duskline
