#include "render/gl/uniform_hoisting.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace duskline::gl {

namespace {

constexpr std::string_view uniformLine = "\nuniform ";

struct Declaration {
    std::string type;
    std::string name;
    std::string count; ///< In its brackets, if it is an array.

    [[nodiscard]] std::string text(std::string_view suffix = {}) const {
        return type + ' ' + name + std::string(suffix) + count + ';';
    }
    bool operator==(const Declaration&) const = default;
};

/// From what follows the word "uniform".
std::optional<Declaration> hoistableAt(std::string_view text) {
    text = text.substr(0, text.find(';'));
    const std::string_view type = text.substr(0, text.find(' '));
    if (type != "float" && type != "vec2" && type != "vec4" && type != "int")
        return std::nullopt;
    text.remove_prefix(std::min(type.size() + 1, text.size()));
    const std::string_view name = text.substr(0, text.find('['));
    const std::string_view count = text.substr(name.size());
    if (!name.starts_with("u_") || (!count.empty() && count != "[2]" && count != "[3]"))
        return std::nullopt;
    return Declaration{std::string(type), std::string(name), std::string(count)};
}

} // namespace

ProgramSource withHoistedUniforms(std::string_view vertex, std::string_view fragment) {
    ProgramSource source{'\n' + std::string(vertex), '\n' + std::string(fragment)};
    std::vector<Declaration> hoisted;
    for (std::size_t at = source.fragment.find(uniformLine); at != std::string::npos;
         at = source.fragment.find(uniformLine, at + 1)) {
        const std::optional<Declaration> uniform =
            hoistableAt(std::string_view(source.fragment).substr(at + uniformLine.size()));
        if (!uniform)
            continue;
        source.fragment.replace(at, uniformLine.size(), "\nflat in ");
        if (std::ranges::find(hoisted, *uniform) == hoisted.end())
            hoisted.push_back(*uniform);
    }
    source.fragment.erase(0, 1);

    // Where the vertex shader has the same uniform, it now reads its own output.
    std::string head;
    std::string copies;
    for (const Declaration& uniform : hoisted) {
        const std::string own = std::string(uniformLine) + uniform.text();
        if (const std::size_t at = source.vertex.find(own); at != std::string::npos)
            source.vertex.replace(at, own.size(), "\n");
        head += "uniform " + uniform.text(hoistedSuffix) + "flat out " + uniform.text();
        copies += uniform.name + '=' + uniform.name + std::string(hoistedSuffix) + ';';
    }
    source.vertex = head + "\n#define main ownMain" + source.vertex +
                    "\n#undef main\nvoid main() {" + copies + "ownMain();}";
    return source;
}

} // namespace duskline::gl
