#include "editor/style/widgets.h"

#include "editor/style/icons.h"

#include <QPainter>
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

void paintBanner(QWidget& bar, QColor color) {
    QPainter painter(&bar);
    painter.fillRect(0, 0, 4, bar.height(), color);
    color.setAlpha(38);
    painter.fillRect(bar.rect(), color);
}

} // namespace duskline::editor
