#include "base/text.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/color_picker.h"
#include "editor/inspector/field.h"

#include <QLineEdit>
#include <QPainter>
#include <QPushButton>

namespace duskline::editor {

namespace {

/// A button that shows a colour: solid on the left, and with its alpha over a check on the right.
class Swatch : public QPushButton {
public:
    void display(const QColor& color) {
        color_ = color;
        update();
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPushButton::paintEvent(event);
        constexpr int square = 5;
        const QRect area = rect().adjusted(3, 3, -3, -3);
        QPainter painter(this);
        painter.setClipRect(area);
        for (int y = 0; y < height(); y += square)
            for (int x = 0; x < width(); x += square)
                painter.fillRect(x, y, square, square, (x + y) % 2 == 0 ? Qt::lightGray : Qt::gray);
        painter.fillRect(area, color_);
        if (color_ != Qt::transparent)
            painter.fillRect(area.adjusted(0, 0, -area.width() / 2, 0), color_.rgb());
    }

private:
    QColor color_;
};

class ColorField : public Field {
public:
    explicit ColorField(Binding& bound) : Field(bound) {
        addPart(swatch_, 3);
        addPart(hex_, 3);
        connect(swatch_, &QPushButton::clicked, this, [this] { pick(); });
        connect(hex_, &QLineEdit::textEdited, this, [this] {
            if (const std::optional<Color> color = typedColor())
                set(*color);
        });
        connect(hex_, &QLineEdit::editingFinished, this, [this] {
            binding().endGesture();
            if (!binding().isMixed())
                hex_->setText(toQt(formatColor(binding().valueNow<Color>())));
        });
    }

    void refresh() override {
        const auto color = binding().valueNow<Color>();
        swatch_->display(toQt(color));
        if (typedColor() != color)
            hex_->setText(toQt(formatColor(color)));
    }

    void showMixed() override {
        swatch_->display(Qt::transparent);
        hex_->setPlaceholderText(Field::tr("Mixed"));
        if (!hex_->hasFocus())
            hex_->setText({});
    }

private:
    // Paint programs copy a colour with no "#".
    [[nodiscard]] std::optional<Color> typedColor() const {
        return parseColor('#' + hex_->text().trimmed().remove('#').toStdString());
    }

    void set(Color color) {
        binding().changeNow<Color>([&](Color) { return color; });
    }

    void pick() {
        binding().endGesture();
        auto* dialog = new ColorPicker(toQt(binding().valueNow<Color>()),
                                       binding().property().translucent, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(tableText(binding().property().label));
        connect(dialog, &QColorDialog::currentColorChanged, this,
                [this](const QColor& color) { set(fromQt(color)); });
        connect(dialog, &QDialog::accepted, this, [this] { binding().endGesture(); });
        connect(dialog, &QDialog::rejected, this, [this] { binding().cancelGesture(); });
        // Over the inspector, and not over what is being coloured.
        dialog->adjustSize();
        const QPoint corner = window()->mapToGlobal(window()->rect().bottomRight());
        dialog->move(corner - QPoint(dialog->width() + 8, dialog->height() + 40));
        dialog->open();
    }

    Swatch* swatch_ = new Swatch;
    QLineEdit* hex_ = new QLineEdit;
};

} // namespace

Field* makeColorField(Binding& binding) {
    return new ColorField(binding);
}

} // namespace duskline::editor
