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

private:
    std::deque<std::string> texts_; ///< What the table's views point into.
};

} // namespace duskline
