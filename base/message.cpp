#include "base/message.h"

#include <cassert>

namespace duskline {

Message Message::verbatim(std::string_view text) {
    Message message;
    message.verbatim_ = text;
    return message;
}

bool Message::has(const MessageCode& code) const {
    return code_.name == code.name ||
           std::ranges::any_of(arguments_, [&](const Message& part) { return part.has(code); });
}

// In one pass, so that a "%2" in a user's name stays text.
std::string Message::text(const Wording& wording) const {
    if (code_.name.empty())
        return verbatim_;
    const std::string pattern = wording ? wording(code_) : std::string(code_.english);
    std::string words;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        if (pattern[at] != '%') {
            words += pattern[at];
            continue;
        }
        const auto index = std::size_t(pattern[++at] - '1');
        assert(index < arguments_.size());
        words += arguments_.at(index).text(wording);
    }
    return words;
}

// With no dynamic_cast, so that the runtime builds without RTTI.
Message caughtMessage() {
    try {
        throw;
    } catch (const Failure& failure) {
        return failure.message;
    } catch (const std::exception& error) {
        return Message::verbatim(error.what());
    }
}

std::vector<std::string> textsOf(const std::vector<Message>& messages) {
    std::vector<std::string> texts(messages.size());
    std::ranges::transform(messages, texts.begin(),
                           [](const Message& message) { return message.text(); });
    return texts;
}

} // namespace duskline
