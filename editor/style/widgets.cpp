#include "editor/style/widgets.h"

#include "editor/style/icons.h"

#include <QToolButton>

namespace duskline::editor {

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

QToolButton* iconButton(const QString& iconName, const QString& help) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setAutoRaise(true);
    button->setToolTip(plainToolTip(help));
    button->setAccessibleName(help);
    return button;
}

} // namespace duskline::editor
