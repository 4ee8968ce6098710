#include "editor/inspector/field.h"

#include "editor/commands/states.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace duskline::editor {

namespace {

class ToggleField : public Field {
public:
    explicit ToggleField(Binding& bound) : Field(bound) {
        addPart(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { binding().commit(on); });
    }
    void refresh() override {
        box_->setTristate(false);
        box_->setCheckState(std::get<bool>(binding().value()) ? Qt::Checked : Qt::Unchecked);
    }
    void showMixed() override { box_->setCheckState(Qt::PartiallyChecked); }

private:
    QCheckBox* box_ = new QCheckBox;
};

class ChoiceField : public Field {
public:
    explicit ChoiceField(Binding& bound) : Field(bound) {
        for (std::size_t i = 0; i < bound.property().choices.size(); ++i)
            box_->addItem(tableText(choiceLabel(bound.property(), i)));
        box_->setPlaceholderText(Field::tr("Mixed"));
        addPart(box_);
        connect(box_, &QComboBox::activated, this, [this](int index) { binding().commit(index); });
    }
    void refresh() override { box_->setCurrentIndex(std::get<int>(binding().value())); }
    void showMixed() override { box_->setCurrentIndex(-1); }

private:
    QComboBox* box_ = new QComboBox;
};

class TextField : public Field {
public:
    explicit TextField(Binding& bound) : Field(bound) {
        addPart(line_);
        connect(line_, &QLineEdit::textEdited, this, [this](const QString& text) {
            if (binding().property().kind == Kind::TagList && !tagsBefore_)
                tagsBefore_ = tagsOfLights(binding().workspace().document.scene());
            binding().set(text.toStdString());
        });
        connect(line_, &QLineEdit::editingFinished, this, [this] {
            if (const auto before = std::exchange(tagsBefore_, std::nullopt))
                followRenamedTag(binding().workspace(), *before, binding().gesture());
            binding().endGesture();
        });
    }
    void showMixed() override {
        line_->setText({});
        line_->setPlaceholderText(Field::tr("Mixed"));
    }
    void refresh() override {
        line_->setPlaceholderText(tableText(binding().property().whenEmpty));
        // Tags are tidied as they are stored, which must not eat a comma that has just been typed.
        if (binding().property().storable(line_->text().toStdString()) != binding().value()) {
            line_->setText(toQt(std::get<std::string>(binding().value())));
            line_->setCursorPosition(0);
        }
    }

private:
    QLineEdit* line_ = new QLineEdit;
    std::optional<std::set<std::string>> tagsBefore_; ///< While tags are being typed.
};

} // namespace

void handFocusToPanel(const QWidget& part) {
    QWidget* panel = part.parentWidget();
    while (panel != nullptr && qobject_cast<QScrollArea*>(panel) == nullptr)
        panel = panel->parentWidget();
    if (panel != nullptr && part.hasFocus())
        panel->setFocus();
}

Field::Field(Binding& bound) : binding_(bound), row_(new QHBoxLayout(this)) {
    setObjectName(toQt(bound.property().key));
    row_->setContentsMargins({});
    row_->setSpacing(4);
}

void Field::addPart(QWidget* part, int stretch) {
    if (part->accessibleName().isEmpty())
        part->setAccessibleName(tableText(binding_.property().label));
    if (stretch > 0)
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (part->focusPolicy() == Qt::WheelFocus)
        part->setFocusPolicy(Qt::StrongFocus);
    part->installEventFilter(this);
    row_->addWidget(part, stretch);
}

bool Field::eventFilter(QObject* watched, QEvent* event) {
    auto* part = static_cast<QWidget*>(watched);
    bool passesBy = event->type() == QEvent::Wheel && !part->hasFocus();
    if (event->type() == QEvent::ShortcutOverride) {
        // A text box would take Ctrl+Z for its own undo, and on Unix Ctrl+D and Ctrl+E too.
        const auto* key = static_cast<QKeyEvent*>(event);
        passesBy = key->modifiers().testFlag(Qt::ControlModifier) &&
                   std::ranges::count(std::array{Qt::Key_Z, Qt::Key_Y, Qt::Key_D, Qt::Key_E},
                                      key->key()) > 0;
    } else if (event->type() == QEvent::KeyPress) {
        // Once a value is in, letters mean tools again.
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Escape)
            QTimer::singleShot(0, part, [part] { handFocusToPanel(*part); });
    }
    if (passesBy)
        event->ignore();
    return passesBy;
}

Field* makeField(Binding& binding) {
    switch (binding.property().kind) {
    case Kind::Toggle:
        return new ToggleField(binding);
    case Kind::Choice:
        return new ChoiceField(binding);
    case Kind::Text:
    case Kind::TagList:
        return new TextField(binding);
    case Kind::ImagePath:
    case Kind::EffectPath:
        return makeFileField(binding);
    case Kind::MomentList:
        return makeMomentsField(binding);
    case Kind::When:
        return makeDayTimeField(binding);
    case Kind::ChannelSet:
        return makeChannelsField(binding);
    case Kind::Shape:
        return makeShapeField(binding);
    case Kind::FrameName:
        return makeFrameField(binding);
    case Kind::Picks:
        return makeSelectorField(binding);
    case Kind::ParameterList:
    case Kind::Grid:
        throw std::logic_error("no one field edits this");
    case Kind::Number:
        return binding.property().isClock ? makeClockField(binding) : makeNumberField(binding);
    case Kind::Point:
        return makePointField(binding);
    case Kind::Color:
        return makeColorField(binding);
    case Kind::Custom:
        break;
    }
    return makeCustomField(binding);
}

} // namespace duskline::editor
