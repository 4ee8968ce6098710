#include "editor/inspector/number_box.h"

#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"

#include <QLineEdit>
#include <QMouseEvent>

namespace duskline::editor {

double stepsPerUnit(const Property& property) {
    const double span = property.slider.max - property.slider.min;
    if (span > 1e6)
        return 1000 / span; // Keeps a slider's steps within an int.
    if (span > 0)
        return span <= 5 ? 100 : span <= 50 ? 10 : 1;
    return property.unit.empty() && property.key != "seed" ? 100 : 1;
}

NumberBox::NumberBox(const Property& property)
    : endless_(tableText(property.whenEmpty)), greatestCommon_(property.slider.max) {
    setButtonSymbols(NoButtons);
    setDecimals(3);
    setRange(property.valid.min, property.valid.max);
    setSingleStep(1 / stepsPerUnit(property));
    if (!property.unit.empty() && endless_.isEmpty())
        unit_ = (property.unit.starts_with("°") ? "" : " ") + toQt(property.unit);
    setSuffix(unit_);
    lineEdit()->setCursor(Qt::SizeHorCursor);
    lineEdit()->installEventFilter(this);
    connect(this, &QDoubleSpinBox::valueChanged, this, &NumberBox::numberGiven);
    // Typing the value that the first of them has must still give it to the rest.
    connect(lineEdit(), &QLineEdit::textEdited, this, [this] {
        if (isMixed_ && !cleanText().isEmpty() && hasAcceptableInput())
            emit numberGiven(valueFromText(text()));
    });
}

void NumberBox::display(double number) {
    const QSignalBlocker quiet(this);
    if (std::exchange(isMixed_, false) && !hasFocus())
        setSuffix(unit_);
    if (std::abs(number - value()) > 1e-9)
        setValue(number);
}

void NumberBox::showMixed() {
    const QSignalBlocker quiet(this);
    isMixed_ = true;
    lineEdit()->setPlaceholderText(Field::tr("Mixed"));
    if (!hasFocus())
        setSuffix({});
}

QString NumberBox::textFromValue(double number) const {
    if (isMixed_)
        return {};
    if (number == maximum() && !endless_.isEmpty())
        return endless_;
    return locale()
        .toString(number, 'f', QLocale::FloatingPointShortest)
        .remove(locale().groupSeparator());
}

double NumberBox::valueFromText(const QString& text) const {
    return isEndless(text) ? maximum() : QDoubleSpinBox::valueFromText(text);
}

// Either mark is a decimal point, whatever the locale: nobody types thousands here.
QValidator::State NumberBox::validate(QString& text, int& position) const {
    if (isEndless(text))
        return QValidator::Acceptable;
    text.replace(',', locale().decimalPoint()).replace('.', locale().decimalPoint());
    return QDoubleSpinBox::validate(text, position);
}

bool NumberBox::isEndless(const QString& text) const {
    return !text.isEmpty() && endless_.startsWith(text, Qt::CaseInsensitive);
}

// The focus comes before the press that gives it.
void NumberBox::focusInEvent(QFocusEvent* event) {
    isFreshlyClicked_ = event->reason() == Qt::MouseFocusReason;
    if (!isFreshlyClicked_)
        lineEdit()->setCursor(Qt::IBeamCursor);
    QDoubleSpinBox::focusInEvent(event);
}

void NumberBox::focusOutEvent(QFocusEvent* event) {
    QDoubleSpinBox::focusOutEvent(event);
    lineEdit()->setCursor(Qt::SizeHorCursor);
    const QSignalBlocker quiet(this);
    setSuffix(isMixed_ ? QString() : unit_);
}

void NumberBox::scrubTo(Scrub& scrub, const QMouseEvent& event) {
    const double x = event.globalPosition().x();
    scrub.hasMoved = scrub.hasMoved || std::abs(x - scrub.lastX) > 3;
    if (!scrub.hasMoved)
        return;
    const double step = singleStep() * (event.modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1);
    scrub.number =
        std::clamp(scrub.number + (x - std::exchange(scrub.lastX, x)) * step, minimum(), maximum());
    setValue(std::round(scrub.number / step) * step);
}

bool NumberBox::eventFilter(QObject* watched, QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (watched != lineEdit() || mouse == nullptr)
        return false;
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton &&
        (std::exchange(isFreshlyClicked_, false) || !hasFocus())) {
        const bool isAtEnd = !endless_.isEmpty() && value() == maximum();
        scrub_ = Scrub{mouse->globalPosition().x(), isAtEnd ? greatestCommon_ : value()};
    } else if (event->type() == QEvent::MouseMove && scrub_) {
        scrubTo(*scrub_, *mouse);
    } else if (event->type() == QEvent::MouseButtonRelease && scrub_) {
        if (std::exchange(scrub_, std::nullopt).value().hasMoved) {
            emit editingFinished();
            handFocusToPanel(*this);
        } else {
            setFocus();
            selectAll();
            lineEdit()->setCursor(Qt::IBeamCursor);
        }
    } else {
        return false;
    }
    return true;
}

} // namespace duskline::editor
