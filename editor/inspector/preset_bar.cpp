#include "editor/inspector/preset_bar.h"

#include "editor/commands/presets.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "scene/presets.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QRadioButton>

namespace duskline::editor {

PresetBar::PresetBar(Workspace& workspace)
    : workspace_(workspace), button_(new QPushButton), own_(new QRadioButton),
      all_(new QRadioButton) {
    auto* menu = new QMenu(button_);
    button_->setObjectName("presetMenu");
    button_->setMenu(menu);
    button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    own_->setObjectName("editLight");
    own_->setToolTip(tr("An edit overrides the preset here alone."));
    all_->setObjectName("editPreset");
    all_->setToolTip(tr("An edit changes the preset, and every light that follows it."));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 4, 10, 6);
    grid->addWidget(button_, 0, 0, 1, 2);
    grid->addWidget(own_, 1, 0);
    grid->addWidget(all_, 1, 1);

    Document& document = workspace.document;
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fill(*menu); });
    connect(all_, &QRadioButton::toggled, &document, &Document::setEditsPresets);
    connect(&document, &Document::changed, this, &PresetBar::refresh);
    connect(&workspace.selection, &Selection::changed, this, &PresetBar::refresh);
    connect(&document, &Document::editsPresetsChanged, this, &PresetBar::refresh);
    refresh();
}

void PresetBar::refresh() {
    const Scene& scene = workspace_.document.scene();
    const auto* light = workspace_.content().find<Light>(workspace_.selection.current());
    if (light == nullptr)
        return;
    const bool isLinked =
        presetOf(scene.presets, *light) != nullptr && workspace_.states.edited() == nullptr;
    button_->setText(light->preset.empty() ? tr("No preset")
                                           : tr("Preset: %1").arg(asMenuText(toQt(light->preset))));
    own_->setVisible(isLinked);
    all_->setVisible(isLinked);
    own_->setText(workspace_.selection.ids().size() > 1 ? tr("Edit these") : tr("Edit this light"));
    all_->setText(tr("Edit preset (%1)").arg(isLinked ? lightsOf(scene, light->preset).size() : 0));
    const QSignalBlocker quiet(all_);
    (workspace_.document.editsPresets() ? all_ : own_)->setChecked(true);
}

void PresetBar::fill(QMenu& menu) {
    menu.clear();
    const auto* light = workspace_.content().find<Light>(workspace_.selection.current());
    if (light == nullptr)
        return;
    Workspace& workspace = workspace_;
    const bool overrides = !light->overrides.empty();
    menu.addAction(tr("Save as a new preset…"), this,
                   [&workspace, parent = window(), start = toQt(light->name)] {
                       if (const QString name = askForName(parent, tr("Name of the preset"), start);
                           !name.isEmpty())
                           makePreset(workspace, name.toStdString());
                   });
    menu.addAction(tr("Put the overrides into the preset"), this,
                   [&workspace] { pushOverrides(workspace); })
        ->setEnabled(overrides);
    menu.addAction(tr("Drop the overrides"), this, [&workspace] { revertToPreset(workspace); })
        ->setEnabled(overrides);
    menu.addAction(tr("Unlink from the preset"), this, [&workspace] { unlinkPreset(workspace); })
        ->setEnabled(!light->preset.empty());
    menu.addSeparator();
    for (const auto& entry : paletteOf(workspace.document.scene())) {
        QAction* action =
            menu.addAction(asMenuText(toQt(entry.first)), this,
                           [&workspace, name = entry.first] { applyPreset(workspace, name); });
        action->setCheckable(true);
        action->setChecked(entry.first == light->preset);
    }
}

} // namespace duskline::editor
