#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "editor/inspector/number_box.h"

#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace duskline::editor {

namespace {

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
        connect(box_, &NumberBox::numberGiven, this, set);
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

    void showMixed() override { box_->showMixed(); }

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

    void showMixed() override {
        const auto differ = [&](double Vec2::*half) {
            const double hour = binding().workspace().clock.hour();
            return binding().differsIn([&](const Value& v) {
                return Animated(std::get<Animated<Vec2>>(v).at(hour).*half);
            });
        };
        if (differ(&Vec2::x))
            x_->showMixed();
        if (differ(&Vec2::y))
            y_->showMixed();
    }

private:
    NumberBox* addBox(double Vec2::*half, const QString& name) {
        auto* box = new NumberBox(binding().property());
        box->setAccessibleName(tableText(binding().property().label) + ' ' + name);
        addPart(box);
        connect(box, &NumberBox::numberGiven, this, [=, this](double number) {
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
