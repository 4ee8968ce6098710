#include "plugin/host/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace duskline::host {

namespace {

// Fusion draws a check box's border darker than the window, which is lost on a dark one.
class DarkFusion : public QProxyStyle {
public:
    DarkFusion() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if ((element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) ||
            option->state.testFlag(State_HasFocus))
            return;
        painter->save();
        painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
        painter->setRenderHint(QPainter::Antialiasing);
        const QRectF border = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        if (element == PE_IndicatorCheckBox)
            painter->drawRect(border);
        else
            painter->drawEllipse(border);
        painter->restore();
    }
};

} // namespace

void applyDarkTheme() {
    const QColor text(222, 224, 232);
    const QColor faint(118, 122, 138);
    QPalette palette(QColor(54, 57, 68), QColor(38, 40, 48));
    palette.setColor(QPalette::Base, QColor(27, 28, 35));
    palette.setColor(QPalette::AlternateBase, QColor(49, 52, 63));
    palette.setColor(QPalette::ToolTipBase, QColor(49, 52, 63));
    palette.setColor(QPalette::PlaceholderText, QColor(150, 154, 170));
    palette.setColor(QPalette::Highlight, QColor(74, 104, 190));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent); // No etched text.
    QApplication::setStyle(new DarkFusion);
    QApplication::setPalette(palette);
}

} // namespace duskline::host
