#include "editor/inspector/key_button.h"

#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/timeline/key_menu.h"
#include "editor/timeline/tracks.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace duskline::editor {

KeyButton::KeyButton(Binding& binding) : binding_(binding) {
    setObjectName(toQt(binding.property().key) + ".key");
    setAccessibleName(tr("Key for %1").arg(tableText(binding.property().label)));
    setAutoRaise(true);
    connect(this, &QToolButton::clicked, this, [this] {
        binding_.workspace().holdHour();
        const double hour = binding_.hour();
        binding_.commitChange([this, hour, removes = state_ == State::OnKey](const Value& old) {
            return removes ? withKeyRemoved(old, hour)
                           : withKeyAdded(old, hour, binding_.isInCue());
        });
    });
}

void KeyButton::refresh() {
    State state = State::Constant;
    visitAnimated(binding_.value(), [&](const auto& animated) {
        if (animated.keyAt(binding_.hour()) != nullptr)
            state = State::OnKey;
        else if (animated.isKeyed())
            state = State::BetweenKeys;
    });
    const bool wasInCue = std::exchange(isInCue_, binding_.isInCue());
    if (std::exchange(state_, state) == state && wasInCue == isInCue_)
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
    if (isInCue_)
        setToolTip(tr("Click to add or remove a key at this second of the cue."));
}

void KeyButton::contextMenuEvent(QContextMenuEvent* event) {
    binding_.workspace().holdHour();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addKeyChoices(*menu, binding_, binding_.hour());
    menu->popup(event->globalPos());
}

} // namespace duskline::editor
