#include "base/text.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "image/trace.h"

#include "editor/style/widgets.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

namespace duskline::editor {

namespace {

/// Offers the scene's moments, and takes a typed time too.
class DayTimeField : public Field {
public:
    explicit DayTimeField(Binding& bound) : Field(bound) {
        box_->setEditable(true);
        box_->setInsertPolicy(QComboBox::NoInsert);
        addPart(box_);
        connect(box_, &QComboBox::activated, this, [this] { take(); });
        connect(box_->lineEdit(), &QLineEdit::editingFinished, this, [this] { take(); });
    }

    void refresh() override {
        QStringList entries{unset()};
        for (const auto& [name, hour] : moments())
            if (toQt(name) != unset())
                entries << toQt(name);
        if (std::exchange(entries_, entries) != entries) {
            box_->clear();
            box_->addItems(entries);
        }
        box_->setCurrentIndex(box_->findText(shown()));
        box_->setEditText(shown());
    }

private:
    [[nodiscard]] QString unset() const { return tableText(binding().property().whenEmpty); }
    [[nodiscard]] const Moments& moments() const {
        return binding().workspace().document.scene().environment.moments;
    }

    [[nodiscard]] QString shown() const {
        const auto time = std::get<DayTime>(binding().value());
        if (const auto* hour = std::get_if<double>(&time))
            return clockText(*hour);
        return time == DayTime() ? unset() : toQt(std::get<std::string>(time));
    }

    void take() {
        const QString text = box_->currentText().trimmed();
        if (text == shown())
            return;
        if (const std::optional<double> hour = parseClock(text.toStdString()))
            binding().commit(DayTime(*hour));
        else if (text.isEmpty() || text == unset())
            binding().commit(DayTime());
        else if (moments().contains(text.toStdString()))
            binding().commit(DayTime(text.toStdString()));
        refresh();
    }

    QComboBox* box_ = new QComboBox;
    QStringList entries_;
};

class ClockField : public Field {
public:
    explicit ClockField(Binding& bound) : Field(bound) {
        auto* now = new QToolButton;
        now->setText(Field::tr("Now"));
        now->setToolTip(Field::tr("Take the hour of the preview"));
        addPart(line_);
        addPart(now, 0);
        connect(now, &QToolButton::clicked, this, [this] {
            binding().commit(Animated(rounded(binding().workspace().clock.hour(), 1000)));
        });
        connect(line_, &QLineEdit::textEdited, this, [this] {
            if (const std::optional<double> hour = typedHour())
                binding().set(Animated(*hour));
        });
        connect(line_, &QLineEdit::editingFinished, this, [this] {
            binding().endGesture();
            line_->clear();
            refresh();
        });
    }

    void refresh() override {
        if (const auto hour = binding().valueNow<double>(); typedHour() != hour)
            line_->setText(clockText(wrap(hour, hoursPerDay)));
    }

private:
    [[nodiscard]] std::optional<double> typedHour() const {
        return parseClock(line_->text().trimmed().toStdString());
    }

    QLineEdit* line_ = new QLineEdit;
};

class ChannelsField : public Field {
public:
    explicit ChannelsField(Binding& bound) : Field(bound) {
        row().setSpacing(0);
        for (unsigned bit = 0; bit < Channels::count; ++bit) {
            QToolButton* button = buttons_[bit] = new QToolButton;
            button->setText(QString::number(bit + 1));
            button->setAccessibleName(Field::tr("Channel %1").arg(bit + 1));
            button->setCheckable(true);
            button->setAutoRaise(true);
            addPart(button);
            connect(button, &QToolButton::clicked, this, [this, bit](bool on) {
                binding().change([&](const Value& old) {
                    const unsigned others = std::get<Channels>(old).bits & ~(1U << bit);
                    return Channels{others | (on ? 1U << bit : 0)};
                });
                binding().endGesture();
            });
        }
    }

    void refresh() override {
        const unsigned bits = std::get<Channels>(binding().value()).bits;
        for (unsigned bit = 0; bit < Channels::count; ++bit)
            buttons_[bit]->setChecked((bits >> bit & 1U) != 0);
    }

private:
    std::array<QToolButton*, Channels::count> buttons_{};
};

/// Points are edited in the viewport. This counts them, and gives a shape its first ones.
class ShapeField : public Field {
public:
    explicit ShapeField(Binding& bound) : Field(bound) {
        addPart(count_);
        addPart(make_, 0);
        addPart(clear_, 0);
        make_->setText(isOfSprite() ? Field::tr("Trace") : Field::tr("Add square"));
        make_->setToolTip(isOfSprite() ? Field::tr("Cast a shadow with the shape of the image")
                                       : QString());
        connect(make_, &QToolButton::clicked, this, [this] { make(); });
        connect(clear_, &QToolButton::clicked, this, [this] { binding().commit(Rings()); });
    }

    void refresh() override {
        const std::size_t count = pointCount(std::get<Rings>(binding().value()));
        count_->setText(count == 0 ? Field::tr("None") : Field::tr("%1 points").arg(count));
        make_->setVisible(isOfSprite() || count == 0);
        clear_->setVisible(isOfSprite() && count > 0);
    }

private:
    [[nodiscard]] bool isOfSprite() const { return binding().property().section() == "shadow"; }

    void make() {
        if (!isOfSprite()) {
            binding().commit(Rings{{{-16, -16}, {16, -16}, {16, 16}, {-16, 16}}});
            return;
        }
        Workspace& workspace = binding().workspace();
        std::map<const Picture*, Rings> traced{{nullptr, {}}};
        Edits edits;
        for (const Address& target : binding().targets()) {
            const Sprite& sprite = *workspace.content().find<Sprite>(target.id);
            const Picture* picture = workspace.document.assets().surfaceOf(sprite).image;
            // Enough for a level's walls in one picture, and no more than a small prop is worth.
            if (!traced.contains(picture))
                traced[picture] = traceAlpha(
                    picture->pixels,
                    std::clamp<std::size_t>(picture->pixels.rgba.size() / 1600, 48, 4000));
            Rings outline = traced[picture];
            // An atlas may be packed at another scale.
            for (Ring& ring : outline)
                for (Vec2& point : ring)
                    point =
                        point * (workspace.document.assets().sizeOf(sprite).x / picture->size().x);
            edits.emplace_back(SetValue{target, std::string(binding().property().key), outline});
        }
        workspace.document.edit(Field::tr("Trace outline"), std::move(edits));
    }

    QLabel* count_ = new QLabel;
    QToolButton* make_ = new QToolButton;
    QToolButton* clear_ = iconButton("close", Field::tr("Cast no shadow"));
};

} // namespace

Field* makeDayTimeField(Binding& binding) {
    return new DayTimeField(binding);
}

Field* makeClockField(Binding& binding) {
    return new ClockField(binding);
}

Field* makeChannelsField(Binding& binding) {
    return new ChannelsField(binding);
}

Field* makeShapeField(Binding& binding) {
    return new ShapeField(binding);
}

} // namespace duskline::editor
