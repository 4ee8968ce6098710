#pragma once

#include "scene/property.h"

#include <QDoubleSpinBox>

namespace duskline::editor {

/// How many steps of the arrow keys or the slider make 1.
double stepsPerUnit(const Property& property);

/// A number to type or, while it lacks the focus, to drag sideways.
class NumberBox : public QDoubleSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(const Property& property);

    void display(double number);
    /// Until the next display().
    void showMixed();

signals:
    void numberGiven(double number);

protected:
    [[nodiscard]] QString textFromValue(double number) const override;
    [[nodiscard]] double valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Scrub {
        double lastX = 0;
        double number = 0;
        bool hasMoved = false;
    };

    [[nodiscard]] bool isEndless(const QString& text) const;
    void scrubTo(Scrub& scrub, const QMouseEvent& event);

    QString endless_; ///< The word for the greatest value, if it has one.
    QString unit_;
    double greatestCommon_;
    bool isMixed_ = false;
    bool isFreshlyClicked_ = false;
    std::optional<Scrub> scrub_;
};

} // namespace duskline::editor
