#include "editor/inspector/key_button.h"

#include "editor/document/qt_values.h"
#include "editor/style/icons.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace duskline::editor {

template <class Transform>
void KeyButton::changeKeys(Transform transform) {
    binding_.workspace().holdHour();
    const double hour = binding_.workspace().clock.hour();
    binding_.endGesture();
    binding_.change([&](const Value& old) {
        Value changed;
        visitAnimated(old, [&](const auto& animated) { changed = transform(animated, hour); });
        return changed;
    });
    binding_.endGesture();
}

KeyButton::KeyButton(Binding& binding) : binding_(binding) {
    setObjectName(toQt(binding.property().key) + ".key");
    setAccessibleName(tr("Key for %1").arg(toQt(binding.property().label)));
    setAutoRaise(true);
    connect(this, &QToolButton::clicked, this, [this] {
        changeKeys([removes = state_ == State::OnKey](const auto& animated, double hour) {
            return removes ? animated.withoutKey(hour) : animated.withKey(hour, animated.at(hour));
        });
    });
}

void KeyButton::refresh() {
    State state = State::Constant;
    visitAnimated(binding_.value(), [&](const auto& animated) {
        if (const auto* key = animated.keyAt(binding_.workspace().clock.hour())) {
            state = State::OnKey;
            ease_ = key->ease;
        } else if (animated.isKeyed()) {
            state = State::BetweenKeys;
        }
    });
    if (std::exchange(state_, state) == state)
        return;
    if (state == State::Constant) {
        setIcon(editor::icon("key", palette().color(QPalette::Disabled, QPalette::WindowText)));
        setToolTip(tr("The same all day. Click to set a key at this hour."));
    } else if (state == State::BetweenKeys) {
        setIcon(editor::icon("key", accentColor()));
        setToolTip(tr("Keyed over the day: an edit, or a click here, adds a key at this hour."));
    } else {
        setIcon(editor::icon("key-filled", accentColor()));
        setToolTip(tr("An edit changes the key at this hour. Click to remove it; right-click for "
                      "its easing."));
    }
}

void KeyButton::contextMenuEvent(QContextMenuEvent* event) {
    binding_.workspace().holdHour();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const std::array easings{std::pair(Ease::Linear, tr("Linear to the next key")),
                             std::pair(Ease::Smooth, tr("Smooth to the next key")),
                             std::pair(Ease::Step, tr("Hold until the next key"))};
    for (const auto& [ease, label] : easings) {
        QAction* action = menu->addAction(label, this, [this, chosen = ease] {
            changeKeys(
                [&](const auto& animated, double hour) { return animated.withEase(hour, chosen); });
        });
        action->setCheckable(true);
        action->setChecked(state_ == State::OnKey && ease == ease_);
        action->setEnabled(state_ == State::OnKey);
    }
    menu->addSeparator();
    menu->addAction(tr("Remove all keys"), this,
                    [this] {
                        changeKeys([](const auto& animated, double hour) {
                            return Animated(animated.at(hour));
                        });
                    })
        ->setEnabled(state_ != State::Constant);
    menu->popup(event->globalPos());
}

} // namespace duskline::editor
