#include "editor/timeline/key_menu.h"

#include "editor/timeline/tracks.h"

#include <QMenu>

namespace duskline::editor {

void addKeyChoices(QMenu& menu, const Binding& binding, double hour) {
    const auto add = [&](const QString& label, const std::function<Value(const Value&)>& change) {
        return menu.addAction(label, &menu, [=] { Binding(binding).commitChange(change); });
    };
    const std::optional<Ease> current = easeAt(binding.value(), hour);
    const std::array easings{std::pair(Ease::Linear, Binding::tr("Linear to the next key")),
                             std::pair(Ease::Smooth, Binding::tr("Smooth to the next key")),
                             std::pair(Ease::Step, Binding::tr("Hold until the next key"))};
    for (const auto& [ease, label] : easings) {
        QAction* action = add(label, [hour, chosen = ease](const Value& old) {
            return withKeyEased(old, hour, chosen);
        });
        action->setCheckable(true);
        action->setChecked(current == ease);
        action->setEnabled(current.has_value());
    }
    menu.addSeparator();
    add(Binding::tr("Remove all keys"), [hour](const Value& old) {
        return withoutKeys(old, hour);
    })->setEnabled(!keyHoursOf(binding.value()).empty());
}

} // namespace duskline::editor
