#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"

#include <QDoubleSpinBox>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace duskline::editor {

namespace {

constexpr int decimals = 3;

/// How many steps of the arrow keys or the slider make 1.
double stepsPerUnit(const Property& property) {
    const double span = property.slider.max - property.slider.min;
    if (span > 1e6)
        return 1000 / span; // Keeps a slider's steps within an int.
    if (span > 0)
        return span <= 5 ? 100 : span <= 50 ? 10 : 1;
    return property.unit.empty() && property.key != "seed" ? 100 : 1;
}

class NumberBox : public QDoubleSpinBox {
public:
    explicit NumberBox(const Property& property) {
        setButtonSymbols(NoButtons);
        setDecimals(editor::decimals);
        setRange(property.valid.min, property.valid.max);
        setSingleStep(1 / stepsPerUnit(property));
        endless_ = toQt(property.whenEmpty);
        if (!property.unit.empty() && endless_.isEmpty())
            setSuffix((property.unit.starts_with("°") ? "" : " ") + toQt(property.unit));
    }

    void display(double number) {
        const QSignalBlocker quiet(this);
        if (std::abs(number - value()) > 1e-9)
            setValue(number);
    }

protected:
    [[nodiscard]] QString textFromValue(double number) const override {
        if (number == maximum() && !endless_.isEmpty())
            return endless_;
        return locale()
            .toString(number, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }

    [[nodiscard]] double valueFromText(const QString& text) const override {
        return isEndless(text) ? maximum() : QDoubleSpinBox::valueFromText(text);
    }

    // Either mark is a decimal point, whatever the locale: nobody types thousands here.
    QValidator::State validate(QString& text, int& position) const override {
        if (isEndless(text))
            return QValidator::Acceptable;
        text.replace(',', locale().decimalPoint()).replace('.', locale().decimalPoint());
        return QDoubleSpinBox::validate(text, position);
    }

private:
    [[nodiscard]] bool isEndless(const QString& text) const {
        return !text.isEmpty() && endless_.startsWith(text, Qt::CaseInsensitive);
    }

    QString endless_; ///< The word for the greatest value, if it has one.
};

/// Jumps to where it is pressed, in any style.
class JumpSlider : public QSlider {
public:
    JumpSlider() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::NoFocus); }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int grip = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        const int room = width() - grip;
        const int pressed = event->pos().x() - grip / 2;
        const int held = QStyle::sliderPositionFromValue(minimum(), maximum(), value(), room);
        if (event->button() == Qt::LeftButton && std::abs(pressed - held) > grip / 2)
            setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), pressed, room));
        QSlider::mousePressEvent(event);
    }
};

class NumberField : public Field {
public:
    explicit NumberField(Binding& bound)
        : Field(bound), box_(new NumberBox(bound.property())),
          steps_(stepsPerUnit(bound.property())) {
        const auto set = [this](double number) {
            binding().changeNow<double>([&](double) { return number; });
        };
        const auto end = [this] { binding().endGesture(); };
        if (const Range range = bound.property().slider; range.max > range.min) {
            slider_ = new JumpSlider;
            slider_->setRange(stepAt(range.min), stepAt(range.max));
            addPart(slider_, 3);
            connect(slider_, &QSlider::valueChanged, this, [=, this](int step) {
                const Property& property = binding().property();
                const bool endless = step == slider_->maximum() && !property.whenEmpty.empty();
                set(endless ? property.valid.max : step / steps_);
            });
            connect(slider_, &QSlider::sliderReleased, this, end);
        }
        addPart(box_, 2);
        connect(box_, &QDoubleSpinBox::valueChanged, this, set);
        connect(box_, &QDoubleSpinBox::editingFinished, this, end);
    }

    void refresh() override {
        const auto number = binding().valueNow<double>();
        box_->display(number);
        if (slider_ != nullptr) {
            const QSignalBlocker quiet(slider_);
            slider_->setValue(stepAt(binding().property().slider.clamp(number)));
        }
    }

private:
    [[nodiscard]] int stepAt(double number) const { return int(std::lround(number * steps_)); }

    NumberBox* box_;
    QSlider* slider_ = nullptr;
    double steps_;
};

class PointField : public Field {
public:
    explicit PointField(Binding& bound)
        : Field(bound), x_(addBox(&Vec2::x, "x")), y_(addBox(&Vec2::y, "y")) {}

    void refresh() override {
        const auto point = binding().valueNow<Vec2>();
        x_->display(point.x);
        y_->display(point.y);
    }

private:
    NumberBox* addBox(double Vec2::*half, const QString& name) {
        auto* box = new NumberBox(binding().property());
        box->setAccessibleName(toQt(binding().property().label) + ' ' + name);
        addPart(box);
        connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double number) {
            binding().changeNow<Vec2>([&](Vec2 point) {
                point.*half = number;
                return point;
            });
        });
        connect(box, &QDoubleSpinBox::editingFinished, this, [this] { binding().endGesture(); });
        return box;
    }

    NumberBox* x_;
    NumberBox* y_;
};

} // namespace

Field* makeNumberField(Binding& binding) {
    return new NumberField(binding);
}

Field* makePointField(Binding& binding) {
    return new PointField(binding);
}

} // namespace duskline::editor
