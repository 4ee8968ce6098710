#include "shaders/shader_source.h"

namespace duskline {

std::string shaderSource(std::string_view name) {
    constexpr std::string_view directive = "#include \"";
    std::string source(embeddedShader(name));
    for (std::size_t at = source.find(directive); at != std::string::npos;
         at = source.find(directive, at)) {
        const std::size_t start = at + directive.size();
        const std::size_t end = source.find('"', start);
        source.replace(at, end + 1 - at, embeddedShader(source.substr(start, end - start)));
    }
    return source;
}

} // namespace duskline
