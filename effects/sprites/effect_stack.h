#pragma once

#include "gl/objects.h"
#include "scene/model.h"

namespace duskline {

/// One sprite's effects at one moment, as text and numbers for shaders/sprite.frag.
class EffectStack {
public:
    void build(std::span<const Effect> effects, const Affine& frame, double hour, double time);

    [[nodiscard]] bool empty() const { return data_.empty(); }
    [[nodiscard]] std::string_view prologue() const { return prologue_; }
    [[nodiscard]] std::string_view epilogue() const { return epilogue_; }
    [[nodiscard]] std::span<const gl::Vec4> data() const { return data_; }

private:
    void addStage(std::string_view source, std::size_t firstVector, bool isLast);

    std::vector<gl::Vec4> data_;
    std::string prologue_;
    std::string epilogue_;
    std::string previousStage_;
};

} // namespace duskline
