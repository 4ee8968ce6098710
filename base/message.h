#pragma once

#include <algorithm>
#include <duskline/error.h>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace duskline {

struct MessageCode {
    std::string_view name;
    std::string_view english; ///< With %1 to %9 for the arguments.
};

/// A problem as a code and its arguments. It is put into words only at the edge, in the language of
/// whoever reads it, and code that must know a problem asks for its code.
class Message {
public:
    /// Gives a code's text in some language.
    using Wording = std::function<std::string(const MessageCode&)>;

    Message() = default; ///< No message.
    Message(const MessageCode& code, std::vector<Message> arguments)
        : code_(code), arguments_(std::move(arguments)) {}
    /// A name, a number or a library's own words, which no language changes.
    static Message verbatim(std::string_view text);

    [[nodiscard]] bool empty() const { return code_.name.empty() && verbatim_.empty(); }
    /// Whether it has this code, or an argument has at any depth.
    [[nodiscard]] bool has(const MessageCode& code) const;
    [[nodiscard]] const std::vector<Message>& arguments() const { return arguments_; }
    /// In English, unless told otherwise.
    [[nodiscard]] std::string text(const Wording& wording = {}) const;

private:
    MessageCode code_;
    std::vector<Message> arguments_;
    std::string verbatim_;
};

/// A code that makes its Message from just so many arguments.
template <std::size_t arity>
struct MessageKind : MessageCode {
    template <class... Arguments>
    [[nodiscard]] Message operator()(const Arguments&... arguments) const {
        static_assert(sizeof...(arguments) == arity);
        return {*this, {asArgument(arguments)...}};
    }

private:
    static Message asArgument(const Message& message) { return message; }
    static Message asArgument(std::string_view text) { return Message::verbatim(text); }
};

/// An Error that keeps its code. what() is the English.
class Failure : public Error {
public:
    explicit Failure(Message cause) : Error(cause.text()), message(std::move(cause)) {}

    Message message;
};

/// In a handler: the message of a Failure, and the words of any other exception.
Message caughtMessage();
std::vector<std::string> textsOf(const std::vector<Message>& messages);

} // namespace duskline

/// A line in a folder's messages.h. The translation test lists these for the editor's translators.
// NOLINTBEGIN(bugprone-macro-parentheses): it declares that name.
#define DUSKLINE_MESSAGE(name, english)                                                            \
    inline constexpr MessageKind<std::size_t(std::ranges::count(english, '%'))> name {             \
        { #name, english }                                                                         \
    }
// NOLINTEND(bugprone-macro-parentheses)
