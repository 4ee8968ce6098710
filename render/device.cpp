#include "render/device.h"

#include "shaders/shader_source.h"

namespace duskline {

Device::Device(const gl::Api& api)
    : gl(api), noVertices_(api, 0, gl::VertexStream::Rate::PerVertex) {
    blank_.upload(1, 1, std::array<std::uint8_t, 4>().data());
    use("rect.vert", "clear.frag"); // Any kept map may need it in any frame, so it is never late.
}

gl::Program& Device::use(std::string_view vertex, std::string_view fragment,
                         std::span<const VariantFlag> variant, std::string_view prologue,
                         std::string_view epilogue) {
    const auto writeHead = [&](std::string& text, bool isUber) {
        text.clear();
        for (const VariantFlag& option : variant)
            if (option.on || (isUber && option.isHarmless))
                text.append("#define ").append(option.name).append("\n");
        text.append(prologue);
    };
    const auto keyOf = [&](bool isUber) -> const std::string& {
        writeHead(key_, isUber);
        return key_.append(vertex).append(fragment).append(epilogue);
    };
    const auto find = [&](bool isUber) -> gl::Program* {
        const auto known = programs_.find(keyOf(isUber));
        return known != programs_.end() ? &known->second : nullptr;
    };
    usesUberShader_ = builds != Builds::OnDemand && find(true) == nullptr;
    gl::Program* program = find(usesUberShader_);
    if (program == nullptr && !usesUberShader_ && builds != Builds::Everything) {
        program = find(true);
        usesUberShader_ = program != nullptr;
    }
    if (program == nullptr) {
        std::string head;
        writeHead(head, usesUberShader_);
        program = &programs_
                       .try_emplace(keyOf(usesUberShader_), gl, head + shaderSource(vertex),
                                    head + shaderSource(fragment) + std::string(epilogue))
                       .first->second;
    }
    program->use();
    return *program;
}

void Device::bindBlanks(gl::Program& program, std::initializer_list<std::string_view> uniforms,
                        int unit) const {
    if (usesUberShader_)
        for (const std::string_view uniform : uniforms)
            bind(program, uniform, unit, blank_);
}

void Device::bindMap(gl::Program& program, std::string_view uniform, std::string_view toMap,
                     int unit, const SceneTexture* map, const View& area) const {
    if (map == nullptr)
        return;
    bind(program, uniform, unit, map->target.texture(), map->samplingFor(area));
    program.set(toMap, map->uvFrom(area));
}

void Device::copy(const SceneTexture& source, const View& area, gl::Sampling sampling) {
    gl::Program& program = use("fill.vert", "copy.frag");
    bind(program, "u_source", 0, source.target.texture(), sampling);
    program.set("u_toSource", source.uvFrom(area));
    fill();
}

} // namespace duskline
