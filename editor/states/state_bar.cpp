#include "editor/states/state_bar.h"

#include "editor/commands/states.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"

#include <QLabel>
#include <QToolButton>

namespace duskline::editor {

StateBar::StateBar(Workspace& workspace) : workspace_(workspace) {
    setObjectName("stateBar");
    setAccessibleName(tr("States"));
    setIconSize({16, 16});
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* title = new QLabel(tr("States"));
    title->setContentsMargins(8, 0, 6, 0);
    title->setForegroundRole(QPalette::PlaceholderText);
    addWidget(title);
    end_ = addSeparator();
    const auto addMaker = [&](const char* name, const QString& text, const QString& help,
                              double length) {
        QAction* action = addAction(icon("add"), text, this, [=, this] { askForNew(length); });
        action->setToolTip(help);
        widgetForAction(action)->setObjectName(name);
    };
    addMaker("addState", tr("State"),
             tr("A set of changes that the game switches on by name, such as a blackout"), 0);
    addMaker("addCue", tr("Cue"),
             tr("Changes that are keyed in seconds, such as lamps that stutter and die"), 4);
    connect(&workspace.document, &Document::changed, this, &StateBar::refresh);
    connect(&workspace.states, &StatePreview::switched, this, &StateBar::refresh);
    refresh();
}

void StateBar::askForNew(double length) {
    const QString example = length > 0 ? tr("lights out") : tr("blackout");
    const QString name =
        askForName(window(), length > 0 ? tr("Name of the cue") : tr("Name of the state"),
                   toQt(freeStateName(workspace_.document.scene(), example.toStdString())));
    if (!name.isEmpty())
        addState(workspace_, name.toStdString(), length);
}

void StateBar::refresh() {
    const std::vector<const State*> stack = stackOf(workspace_.document.scene());
    const std::array builtIn{tr("rain"), tr("storm"), tr("snow"), tr("fog")};
    assert(builtIn.size() == builtInStates().size());
    // Buttons are reused, so that one which is sending a signal is never deleted.
    while (buttons_.size() < stack.size()) {
        QAction* button = buttons_.emplace_back(new QAction(this));
        button->setCheckable(true);
        insertAction(end_, button);
        connect(button, &QAction::triggered, this, [this, button](bool on) {
            workspace_.states.setOn(button->data().toString().toStdString(), on);
        });
    }
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setVisible(i < stack.size());
        if (i >= stack.size())
            continue;
        const State& state = *stack[i];
        const QString name = toQt(state.name);
        const bool isEdited = &state == workspace_.states.edited();
        const QString symbol = i < builtInStates().size() ? name : state.isCue() ? "play" : "state";
        buttons_[i]->setData(name);
        buttons_[i]->setText(i < builtIn.size() ? builtIn[i] : asMenuText(name));
        buttons_[i]->setIcon(icon(symbol, isEdited ? stateColor() : QColor()));
        buttons_[i]->setToolTip(
            plainToolTip(state.isCue() ? tr("Play the cue “%1”, and edit it").arg(name)
                                       : tr("See the state “%1”, and edit it").arg(name)));
        buttons_[i]->setChecked(workspace_.states.isOn(state.name));
        widgetForAction(buttons_[i])->setObjectName("state." + name);
    }
}

} // namespace duskline::editor
