#include "editor/app/action_registry.h"

#include "editor/app/settings.h"

#include <QAction>
#include <QApplication>
#include <QWidget>
#include <array>
#include <cassert>

namespace duskline::editor {

namespace {

QString settingOf(const QString& id) {
    return "shortcuts/" + id;
}

} // namespace

ActionRegistry::ActionRegistry(QWidget& editor) : QObject(&editor), editor_(editor) {}

void ActionRegistry::add(const QString& id, QAction* action, const QList<QKeySequence>& defaults) {
    assert(!has(id));
    entries_.insert(id, {action, defaults, action->iconText()});
    action->setObjectName(id);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    editor_.addAction(action);
    apply(id, userSettings());
}

QAction* ActionRegistry::operator[](const QString& id) const {
    assert(has(id));
    return entries_.value(id).action;
}

void ActionRegistry::apply(const QString& id, const QSettings& settings) {
    const auto [action, defaults, label] = entries_.value(id);
    const QVariant own = settings.value(settingOf(id));
    QList<QKeySequence> keys =
        own.isValid() ? QKeySequence::listFromString(own.toString()) : defaults;
    keys.removeAll(QKeySequence());
    action->setShortcuts(keys);
    action->setToolTip(keys.isEmpty()
                           ? QString()
                           : label + " (" + keys.front().toString(QKeySequence::NativeText) + ")");
}

void ActionRegistry::applyEverywhere() {
    const QSettings settings = userSettings();
    for (const QWidget* window : QApplication::topLevelWidgets())
        for (ActionRegistry* registry : window->findChildren<ActionRegistry*>())
            for (const QString& id : registry->entries_.keys())
                registry->apply(id, settings);
}

bool ActionRegistry::isReserved(const QKeySequence& keys) const {
    constexpr std::array ofViews{
        Qt::Key_Escape,  Qt::Key_Space,       Qt::Key_Return,      Qt::Key_Enter, Qt::Key_Tab,
        Qt::Key_Backtab, Qt::Key_Left,        Qt::Key_Right,       Qt::Key_Up,    Qt::Key_Down,
        Qt::Key_F2,      Qt::Key_BracketLeft, Qt::Key_BracketRight};
    if (!keys[0].keyboardModifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
        std::ranges::count(ofViews, keys[0].key()) > 0)
        return true;
    return std::ranges::any_of(
        editor_.window()->findChildren<QAction*>(), [&](const QAction* action) {
            return !has(action->objectName()) && action->shortcuts().contains(keys);
        });
}

const QAction* ActionRegistry::setShortcuts(const QString& id,
                                            const std::optional<QList<QKeySequence>>& keys) {
    QSettings settings = userSettings();
    const QList<QKeySequence> wanted = keys.value_or(entries_.value(id).defaults);
    const QAction* loser = nullptr;
    for (const Entry& other : std::as_const(entries_)) {
        QList<QKeySequence> left = other.action->shortcuts();
        if (other.action != (*this)[id] &&
            left.removeIf([&](const QKeySequence& own) { return wanted.contains(own); }) > 0) {
            settings.setValue(settingOf(other.action->objectName()),
                              QKeySequence::listToString(left));
            loser = other.action;
        }
    }
    if (keys)
        settings.setValue(settingOf(id), QKeySequence::listToString(*keys));
    else
        settings.remove(settingOf(id));
    applyEverywhere();
    return loser;
}

void ActionRegistry::resetAll() {
    userSettings().remove("shortcuts");
    applyEverywhere();
}

} // namespace duskline::editor
