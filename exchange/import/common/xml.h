#pragma once

#include <pugixml.hpp>

#include <filesystem>

namespace duskline {

/// Refuses deep nesting. A fault throws an Error that reads "FILE:LINE: CAUSE".
pugi::xml_document parseXml(std::string_view text, const std::filesystem::path& file);

} // namespace duskline
