#include "editor/document/message_text.h"

#include <QCoreApplication>

namespace duskline::editor {

QString messageText(const Message& message) {
    return QString::fromStdString(message.text([](const MessageCode& code) {
        return QCoreApplication::translate("Messages", std::string(code.english).c_str())
            .toStdString();
    }));
}

} // namespace duskline::editor
