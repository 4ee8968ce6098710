#pragma once

#include "scene/model.h"
#include "scene/property.h"

#include <deque>
#include <filesystem>
#include <memory>

namespace duskline {

/// A studio's effect: NAME.effect, which lists its parameters, and NAME.glsl beside it.
class EffectDefinition : public std::enable_shared_from_this<EffectDefinition> {
public:
    /// Throws an Error that names the file, the line and the cause.
    EffectDefinition(const std::filesystem::path& manifestFile, std::string manifestText,
                     std::string shaderText);
    EffectDefinition(const EffectDefinition&) = delete;
    EffectDefinition& operator=(const EffectDefinition&) = delete;
    ~EffectDefinition() = default;

    static std::filesystem::path shaderBeside(std::filesystem::path manifestFile) {
        return manifestFile.replace_extension(".glsl");
    }

    const std::string manifest;
    const std::string shader;
    const std::string shaderFile;
    /// Its label is the effect's name. Its rows act on a CustomEffect, with keys such as
    /// "parameters.strength"; a parameter that is unset or of another type reads as its default.
    Table table;

    /// A value that the shader is given, which grows by one parameter, over another, each second.
    struct Phase {
        /// It wraps within half of this to either side of 0. noise() repeats over the same span.
        static constexpr double period = 32768;

        std::string key;
        std::size_t speedRow = 0;
        std::optional<std::size_t> perRow;
    };
    std::vector<Phase> phases;

    /// The speed of a phase, and what that is divided by.
    [[nodiscard]] std::pair<Animated<double>, Animated<double>>
    rateOf(std::size_t phase, const CustomEffect& effect) const;

private:
    std::deque<std::string> texts_; ///< What the table's views point into.
};

} // namespace duskline
