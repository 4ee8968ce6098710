#include "editor/document/message_text.h"

#include <QCoreApplication>

namespace duskline::editor {

QString messageText(const Message& message) {
    return QString::fromStdString(message.text([](const MessageCode& code) {
        return QCoreApplication::translate("Messages", std::string(code.english).c_str())
            .toStdString();
    }));
}

QString messageText(const std::exception& error) {
    const auto* failure = dynamic_cast<const Failure*>(&error);
    return failure != nullptr ? messageText(failure->message) : QString::fromUtf8(error.what());
}

} // namespace duskline::editor
