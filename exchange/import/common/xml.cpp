#include "exchange/import/common/xml.h"

#include "base/files.h"
#include "base/limits.h"
#include "exchange/messages.h"
#include "scene/file/json_text.h"

namespace duskline {

namespace {

// Before the parser spends time and memory on it.
void requireWithinLimits(std::string_view text, const std::filesystem::path& file) {
    std::size_t tags = 0;
    std::size_t objects = 0;
    std::size_t layers = 0;
    std::size_t unclosed = 0;
    for (std::size_t at = text.find('<'); at != std::string_view::npos;) {
        const auto refusePast = [&](std::size_t count, std::size_t limit,
                                    const MessageKind<1>& refusal) {
            if (count > limit)
                failAtOffset(text, file, at, refusal(std::to_string(limit)));
        };
        const std::size_t next = text.find('<', at + 1);
        const std::string_view tag = text.substr(at, next - at);
        refusePast(++tags, limits::xmlTags, msg::tooManyTags);
        if (tag.starts_with("<object "))
            refusePast(++objects, limits::objectsPerMap, msg::tooManyObjects);
        if (tag.starts_with("<layer "))
            refusePast(++layers, limits::layersPerScene, msg::tooManyLayers);
        if (tag.starts_with("</"))
            unclosed -= std::min<std::size_t>(unclosed, 1);
        else if (!tag.ends_with("/>") && tag.find("/>") == std::string_view::npos)
            ++unclosed;
        // Comments count as unclosed here, so the exact depth is left to the parsed document.
        if (unclosed > 100'000)
            refusePast(unclosed, limits::jsonNesting, msg::tagsTooDeep);
        at = next;
    }
}

} // namespace

pugi::xml_document parseXml(std::string_view text, const std::filesystem::path& file) {
    requireWithinLimits(text, file);
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size());
    if (!result) {
        if (const std::size_t marker = text.find("<<<<<<<"); marker != std::string_view::npos)
            failAtOffset(text, file, marker, msg::mergeConflict());
        const auto offset = std::min(std::size_t(result.offset), text.size());
        const bool endsEarly = text.find('>', offset + 1) == std::string_view::npos;
        failAtOffset(text, file, offset,
                     text.empty() ? msg::fileEmpty()
                     : endsEarly  ? msg::xmlEndsEarly()
                                  : msg::invalidXml(std::string(result.description())));
    }
    if (result.encoding == pugi::encoding_utf8 &&
        std::ranges::any_of(text, [](char byte) { return std::uint8_t(byte) > 127; })) {
        try {
            (void)Json(text).dump();
        } catch (const Json::type_error&) {
            failAt(file, msg::xmlNotUtf8());
        }
    }
    struct DepthCheck : pugi::xml_tree_walker {
        // NOLINTNEXTLINE(readability-identifier-naming): the library chooses this name.
        bool for_each(pugi::xml_node& /*node*/) override {
            return std::size_t(depth()) < limits::jsonNesting;
        }
    } check;
    if (!document.traverse(check))
        failAt(file, msg::tagsTooDeep(std::to_string(limits::jsonNesting)));
    return document;
}

} // namespace duskline
