#pragma once

#include <filesystem>
#include <string_view>

namespace duskline {

/// Throws an Error for JSON that is past a limit. It only counts brackets and commas, so it is done
/// long before a parser would be, and takes no memory. Faults of syntax are left to the parser.
void requireJsonWithinLimits(std::string_view text, const std::filesystem::path& file,
                             std::size_t mostObjects);

} // namespace duskline
