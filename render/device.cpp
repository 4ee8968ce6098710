#include "render/device.h"

#include "shaders/shader_source.h"

namespace duskline {

Device::Device(const gl::Api& api)
    : gl(api), noVertices_(api, 0, gl::VertexStream::Rate::PerVertex) {
    use("rect.vert", "clear.frag"); // Any kept map may need it in any frame, so it is never late.
}

gl::Program& Device::use(std::string_view vertex, std::string_view fragment,
                         std::span<const VariantFlag> variant, std::string_view prologue,
                         std::string_view epilogue) {
    key_.clear();
    for (const VariantFlag& option : variant)
        if (option.on)
            key_.append("#define ").append(option.name).append("\n");
    key_.append(prologue);
    const std::size_t headLength = key_.size();
    key_.append(vertex).append(fragment).append(epilogue);

    auto program = programs_.find(key_);
    if (program == programs_.end()) {
        const std::string head = key_.substr(0, headLength);
        program = programs_
                      .try_emplace(key_, gl, head + shaderSource(vertex),
                                   head + shaderSource(fragment) + std::string(epilogue))
                      .first;
    }
    program->second.use();
    return program->second;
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
