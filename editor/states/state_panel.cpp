#include "editor/states/state_panel.h"

#include "base/text.h"
#include "editor/commands/project.h"
#include "editor/commands/states.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "scene/value_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace duskline::editor {

namespace {

QString summaryOf(const Workspace& workspace, const Change& change) {
    std::size_t keys = 0;
    visitAnimated(change.value, [&](const auto& value) { keys = value.keys().size(); });
    const QString owner = change.subject == Subject() ? tableText(change.row->group)
                                                      : nameOf(workspace, change.subject);
    const QString value = keys > 0
                              ? StatePanel::tr("keys: %1").arg(keys)
                              : toQt(formatValue(*change.row, change.value)).remove('"').left(40);
    return QString("%1 · %2 %3 %4")
        .arg(owner, tableText(change.row->label), change.scales ? "×" : "=", value);
}

QToolButton* textButton(const char* name, const QString& text, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(help);
    return button;
}

} // namespace

StatePanel::StatePanel(Workspace& workspace)
    : workspace_(workspace), title_(new QLabel), scope_(new QComboBox), fold_(new QToolButton) {
    setObjectName("statePanel");
    QFont bold = font();
    bold.setBold(true);
    title_->setObjectName("stateTitle");
    title_->setFont(bold);
    title_->setTextFormat(Qt::PlainText);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QToolButton* more = iconButton("more", tr("Rename, restack or delete it"));
    auto* menu = new QMenu(more);
    more->setObjectName("stateMenu");
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(menu);
    QToolButton* done =
        textButton("stateDone", tr("Done"), tr("Switch it off. Its changes are kept in it."));
    scope_->setObjectName("stateScope");
    scope_->setAccessibleName(tr("What an edit to a light acts on"));
    scope_->setToolTip(scope_->accessibleName());
    scope_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* details = makeDetails();
    details->hide();
    fold_->setObjectName("stateDetails");
    fold_->setAutoRaise(true);
    fold_->setIcon(icon("collapsed"));
    fold_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* heading = new QHBoxLayout;
    heading->addWidget(title_, 1);
    heading->addWidget(more);
    heading->addWidget(done);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 6, 6, 4);
    column->setSpacing(4);
    column->addLayout(heading);
    for (QWidget* part : std::initializer_list<QWidget*>{scope_, fold_, details})
        column->addWidget(part);

    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    connect(done, &QToolButton::clicked, this,
            [this] { workspace_.states.setOn(workspace_.states.edited()->name, false); });
    connect(fold_, &QToolButton::clicked, this, [this, details] {
        details->setVisible(details->isHidden());
        fold_->setIcon(icon(details->isHidden() ? "collapsed" : "expanded"));
    });
    connect(scope_, &QComboBox::activated, this,
            [this](int index) { workspace_.states.setLights(scopes_.at(std::size_t(index))); });
    connect(&workspace.document, &Document::changed, this, &StatePanel::refresh);
    connect(&workspace.states, &StatePreview::switched, this, &StatePanel::refresh);
    connect(&workspace.selection, &Selection::changed, this, &StatePanel::refresh);
    refresh();
}

QDoubleSpinBox* StatePanel::makeSecondsBox(const QString& name, const QString& label, double least,
                                           void (*set)(State&, double)) {
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(least, State::durations.max);
    box->setSingleStep(0.5);
    box->setSuffix(tr(" s"));
    box->setKeyboardTracking(false);
    times_->addRow(label, box);
    connect(box, &QDoubleSpinBox::valueChanged, this, [this, set](double seconds) {
        changeState(workspace_, tr("Change state"), [&](State& state) { set(state, seconds); });
    });
    return box;
}

QWidget* StatePanel::makeDetails() {
    auto* details = new QWidget;
    times_ = new QFormLayout(details);
    times_->setContentsMargins({});
    times_->setVerticalSpacing(4);
    length_ = makeSecondsBox("stateLength", tr("Length"), 0.5, setCueLength);
    fadeIn_ = makeSecondsBox("stateFadeIn", tr("Fade in"), 0,
                             [](State& state, double seconds) { state.fadeIn = seconds; });
    fadeOut_ = makeSecondsBox("stateFadeOut", tr("Fade out"), 0,
                              [](State& state, double seconds) { state.fadeOut = seconds; });
    holds_ = new QCheckBox(tr("Stays as it ends, until switched off"));
    holds_->setObjectName("stateHolds");
    list_ = new QListWidget;
    list_->setObjectName("stateChanges");
    list_->setAccessibleName(tr("What it changes"));
    list_->setFixedHeight(6 * (fontMetrics().height() + 2));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    remove_ = textButton("removeChange", tr("Remove"), tr("Take the chosen line out of it"));
    scales_ = textButton("toggleScaling", tr("Set or scale"),
                         tr("A change either sets a number, or multiplies what is there"));
    event_ = textButton("addEvent", tr("Add event…"),
                        tr("A name that the game hears at this second, such as thunder"));
    auto* buttons = new QHBoxLayout;
    for (QToolButton* button : {remove_, scales_, event_})
        buttons->addWidget(button);
    buttons->addStretch(1);
    times_->addRow(holds_);
    times_->addRow(list_);
    times_->addRow(buttons);

    connect(holds_, &QCheckBox::clicked, this, [this](bool on) {
        changeState(workspace_, tr("Change state"), [on](State& state) { state.holds = on; });
    });
    connect(list_, &QListWidget::currentRowChanged, this, &StatePanel::enableButtons);
    connect(remove_, &QToolButton::clicked, this, &StatePanel::removeChosen);
    connect(scales_, &QToolButton::clicked, this,
            [this] { toggleScaling(workspace_, std::size_t(list_->currentRow())); });
    connect(event_, &QToolButton::clicked, this, &StatePanel::addEvent);
    return details;
}

void StatePanel::fillMenu(QMenu& menu) {
    menu.clear();
    const QString name = toQt(workspace_.states.edited()->name);
    const bool isBuiltIn =
        std::ranges::count(builtInStates(), name.toStdString(), &State::name) > 0;
    if (!isBuiltIn) {
        menu.addAction(tr("Rename…"), this, [this, name] {
            if (const QString given = askForName(window(), tr("Name of the state"), name);
                !given.isEmpty())
                renameState(workspace_, given.toStdString());
        });
        menu.addAction(tr("Lay it over the next state"), this,
                       [this] { restackState(workspace_, true); });
        menu.addAction(tr("Lay it under the state before"), this,
                       [this] { restackState(workspace_, false); });
    }
    const Scene& scene = workspace_.document.scene();
    const bool isOwn = workspace_.document.ownParts().states.contains(name.toStdString());
    if (isOwn && commonsOf(scene) != nullptr)
        menu.addAction(tr("Push it up to the project, for all levels"), this,
                       [this, name] { pushUp(workspace_, {.states = {name.toStdString()}}); })
            ->setEnabled(canBeShared(*workspace_.states.edited()));
    menu.addAction(isOwn && isInProject(scene, name.toStdString()) ? tr("Back to the project’s")
                   : isBuiltIn                                     ? tr("Back to the built-in one")
                                                                   : tr("Delete"),
                   this, [this] { deleteState(workspace_); });
}

void StatePanel::paintEvent(QPaintEvent* /*event*/) {
    paintBanner(*this, stateColor());
}

void StatePanel::refresh() {
    const State* state = workspace_.states.edited();
    setVisible(state != nullptr);
    if (state == nullptr)
        return;
    const bool isShared = isInProject(workspace_.document.scene(), state->name) &&
                          !workspace_.document.ownParts().states.contains(state->name);
    title_->setText((isShared         ? tr("Editing “%1”, for all levels")
                     : state->isCue() ? tr("Editing the cue “%1”")
                                      : tr("Editing the state “%1”"))
                        .arg(toQt(state->name)));
    fold_->setText(tr("Times, and what it changes (%1)").arg(state->changes.size()));
    for (const auto& [box, seconds] : {std::pair(fadeIn_, state->fadeIn),
                                       {fadeOut_, state->fadeOut},
                                       {length_, state->length}}) {
        const QSignalBlocker quiet(box);
        if (box->value() != seconds) // Setting it would wipe out what is being typed.
            box->setValue(seconds);
    }
    holds_->setChecked(state->holds);
    times_->setRowVisible(length_, state->isCue());
    times_->setRowVisible(holds_, state->isCue());
    event_->setVisible(state->isCue());
    listScopes();
    listChanges(*state);
}

void StatePanel::listScopes() {
    const auto* light = workspace_.content().find<Light>(workspace_.selection.current());
    scope_->setVisible(light != nullptr);
    if (light == nullptr)
        return;
    scopes_ = {Subject(), Subject{Subject::Kind::AllLights}};
    if (!light->preset.empty())
        scopes_.push_back({.kind = Subject::Kind::Preset, .name = light->preset});
    forEachWordIn(light->tags, [&](std::string_view tag) {
        scopes_.push_back({.kind = Subject::Kind::Tag, .name = std::string(tag)});
    });
    scope_->clear();
    for (const Subject& subject : scopes_) {
        scope_->addItem(tr("Edit: %1")
                            .arg(subject == Subject() ? tr("Only what is selected")
                                                      : nameOf(workspace_, subject)));
        if (subject == workspace_.states.lights())
            scope_->setCurrentIndex(scope_->count() - 1);
    }
}

void StatePanel::listChanges(const State& state) {
    const int chosen = list_->currentRow();
    list_->clear();
    for (const Change& change : state.changes)
        list_->addItem(summaryOf(workspace_, change));
    for (const auto& [name, second] : state.events)
        list_->addItem(tr("Event “%1” at %2 s").arg(toQt(name), QLocale().toString(second)));
    list_->setCurrentRow(std::min(chosen, list_->count() - 1));
    enableButtons();
}

void StatePanel::enableButtons() {
    const State* state = workspace_.states.edited();
    const auto row = std::size_t(list_->currentRow());
    remove_->setEnabled(list_->currentRow() >= 0);
    scales_->setEnabled(state != nullptr && row < state->changes.size() &&
                        state->changes[row].row->kind == Kind::Number);
}

void StatePanel::removeChosen() {
    changeState(workspace_, tr("Change state"), [row = list_->currentRow()](State& state) {
        if (const auto changes = int(state.changes.size()); row < changes)
            state.changes.erase(state.changes.begin() + row);
        else
            state.events.erase(std::next(state.events.begin(), row - changes));
    });
}

void StatePanel::addEvent() {
    workspace_.holdHour();
    if (const QString name = askForName(window(), tr("Name of the event"), tr("thunder"));
        !name.isEmpty())
        changeState(workspace_, tr("Add event"), [&](State& cue) {
            cue.events[name.toStdString()] = workspace_.states.second();
        });
}

} // namespace duskline::editor
