#include "editor/inspector/project_bar.h"

#include "editor/commands/project.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>
#include <QToolButton>

namespace duskline::editor {

ProjectBar::ProjectBar(Workspace& workspace)
    : workspace_(workspace), source_(new QPushButton),
      here_(new QRadioButton(tr("Edit this level"))), everywhere_(new QRadioButton),
      overrides_(new QWidget), count_(new QLabel) {
    setObjectName("projectBar");
    auto* menu = new QMenu(source_);
    source_->setObjectName("projectMenu");
    source_->setIcon(icon("project", projectColor()));
    source_->setMenu(menu);
    source_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    here_->setObjectName("editLevel");
    here_->setToolTip(tr("An edit overrides the project in this level alone."));
    everywhere_->setObjectName("editProject");
    everywhere_->setToolTip(tr("An edit changes the project, and every level that follows it."));
    auto* line = new QHBoxLayout(overrides_);
    line->setContentsMargins({});
    line->addWidget(count_, 1);
    const auto addButton = [&](const char* name, const QString& text, const QString& help,
                               void (*act)(Workspace&, const OwnParts&)) {
        auto* button = new QToolButton;
        button->setObjectName(name);
        button->setText(text);
        button->setToolTip(help);
        line->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, act] {
            act(workspace_, overridesOf(workspace_.document, current()).value_or(OwnParts()));
        });
    };
    addButton("pushUp", tr("Push up"), tr("Make this level’s values the project’s"), pushUp);
    addButton("dropOverrides", tr("Drop"), tr("Go back to the project’s values"), revertToProject);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 6, 6, 6);
    grid->setVerticalSpacing(4);
    grid->addWidget(source_, 0, 0, 1, 2);
    grid->addWidget(here_, 1, 0);
    grid->addWidget(everywhere_, 1, 1);
    grid->addWidget(overrides_, 2, 0, 1, 2);

    Document& document = workspace.document;
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill(*menu); });
    connect(everywhere_, &QRadioButton::toggled, this, [this, &document](bool on) {
        Sharing sharing = document.sharing();
        (current() == sceneId ? sharing.day : sharing.rest) = on;
        document.setSharing(sharing);
    });
    for (const auto signal : {&Document::changed, &Document::editsPresetsChanged})
        connect(&document, signal, this, &ProjectBar::refresh);
    connect(&workspace.selection, &Selection::changed, this, &ProjectBar::refresh);
    connect(&workspace.states, &StatePreview::switched, this, &ProjectBar::refresh);
    refresh();
}

void ProjectBar::paintEvent(QPaintEvent* /*event*/) {
    paintBanner(*this, projectColor());
}

void ProjectBar::refresh() {
    const Document& document = workspace_.document;
    const Scene& scene = document.scene();
    const Object* object = document.original().object(current());
    const std::optional<OwnParts> own = overridesOf(document, current());
    setVisible(commonsOf(scene) != nullptr && workspace_.states.edited() == nullptr &&
               (own || current() == sceneId || (object != nullptr && canBeRule(*object))));
    if (isHidden())
        return;
    const auto* light = std::get_if<Light>(object);
    const std::string& day = scene.project.value().day;
    source_->setText(current() == sceneId
                         ? (day.empty() ? tr("Day: this level’s own")
                                        : tr("Day of the project: %1").arg(asMenuText(toQt(day))))
                     : !own ? tr("Only in this level")
                     : light != nullptr && document.editsPresets()
                         ? tr("Preset of the project: %1").arg(asMenuText(toQt(light->preset)))
                         : tr("Rule of the project, for all levels"));
    here_->setVisible(own.has_value());
    everywhere_->setVisible(own.has_value());
    everywhere_->setText(current() == sceneId ? tr("Edit the day") : tr("Edit all levels"));
    const bool shares = current() == sceneId ? document.sharing().day : document.sharing().rest;
    const QSignalBlocker quiet(everywhere_);
    (shares ? everywhere_ : here_)->setChecked(true);
    const std::size_t count = own ? own->dayKeys.size() + own->overrides.size() : 0;
    // It stays, or the first override would move each field from under the pointer.
    overrides_->setVisible(own.has_value());
    overrides_->setEnabled(count > 0);
    count_->setText(tr("Overridden here: %1").arg(count));
}

void ProjectBar::addDays(QMenu& menu) {
    const Scene& scene = workspace_.document.scene();
    const std::string followed = scene.project.value().day;
    const auto addDay = [&](const QString& text, const std::string& name) {
        QAction* action = menu.addAction(text, this, [this, name] { followDay(workspace_, name); });
        action->setCheckable(true);
        action->setChecked(name == followed);
    };
    for (const auto& [name, day] : commonsOf(scene)->days)
        if (!isRetired(commonsOf(scene)->formerDays, name))
            addDay(asMenuText(toQt(name)), name);
    addDay(tr("This level’s own"), {});
    menu.addSeparator();
    const auto ask = [this, followed] {
        return askForName(window(), tr("Name of the day"), toQt(followed)).toStdString();
    };
    menu.addAction(tr("Save as a new day…"), this, [this, ask] {
        if (const std::string name = ask(); !name.empty())
            shareDay(workspace_, name);
    });
    if (sharedDayOf(scene) == nullptr || isRetired(commonsOf(scene)->formerDays, followed))
        return;
    menu.addAction(tr("Rename…"), this, [=, this] {
        if (const std::string name = ask(); !name.empty())
            renameShared(workspace_, SharedKind::Day, followed, name);
    });
    menu.addAction(tr("Delete, and keep its levels as they are"), this,
                   [=, this] { renameShared(workspace_, SharedKind::Day, followed, {}); });
}

void ProjectBar::fill(QMenu& menu) {
    menu.clear();
    const Id id = current();
    const Object* object = workspace_.document.original().object(id);
    if (id == sceneId)
        addDays(menu);
    else if (workspace_.document.scene().isFromProject(id))
        menu.addAction(tr("Take the rule out of the project, and keep it here"), this,
                       [=, this] { takeRuleOut(workspace_, id); });
    else
        menu.addAction(tr("Make it a rule for all levels"), this,
                       [=, this] { shareObject(workspace_, id); })
            ->setEnabled(object != nullptr && canBeRule(*object));
}

} // namespace duskline::editor
