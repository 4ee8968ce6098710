#include "base/mention.h"

#include <algorithm>

namespace duskline {

std::optional<std::size_t> lineNaming(std::string_view text, std::string_view path) {
    const auto isAmong = [&](std::size_t at, std::string_view letters) {
        return at < text.size() && letters.find(text[at]) != std::string_view::npos;
    };
    for (; !path.empty(); path.remove_prefix(std::min(path.find('/'), path.size() - 1) + 1))
        for (std::size_t at = 0; (at = text.find(path, at)) != std::string_view::npos; ++at)
            if (isAmong(at - 1, "\"'>/\\") && isAmong(at + path.size(), "\"'<"))
                return 1 + std::size_t(std::ranges::count(text.substr(0, at), '\n'));
    return std::nullopt;
}

} // namespace duskline
