#include "editor/panels/probe_panel.h"

#include "editor/document/qt_values.h"
#include "editor/panels/scene_tree_model.h"
#include "editor/style/icons.h"
#include "editor/tools/probe_tool.h"
#include "frame/queries/probe.h"

namespace duskline::editor {

namespace {

QString percent(double share) {
    return QString::number(std::round(share * 100)) + '%';
}

QColor hueOf(Color color) {
    const float peak = std::max({color.r, color.g, color.b, 1e-6F});
    return toQt(Color{color.r / peak, color.g / peak, color.b / peak});
}

} // namespace

ProbePanel::ProbePanel(Workspace& workspace)
    : NoteList(tr("Press I, and click a place in the scene to see what lights it.")),
      workspace_(workspace) {
    setObjectName("probe");
    setAccessibleName(tr("What lights the probed place"));
    setToolTip(tr("100% shows the art as it is painted."));
    connect(&workspace.viewing, &Viewing::changed, this, &ProbePanel::refresh);
    connect(&workspace.document, &Document::statesShown, this, &ProbePanel::refresh);
    connect(&workspace.document, &Document::changed, this, &ProbePanel::refresh);
    connect(&workspace.clock, &PreviewClock::moved, this, &ProbePanel::refresh);
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(this, signal, this, [this](const QListWidgetItem* item) {
            const Id id = item->data(Qt::UserRole).toUInt();
            workspace_.selection.set(id == sceneId ? std::vector<Id>() : std::vector{id});
        });
}

void ProbePanel::showEvent(QShowEvent* event) {
    NoteList::showEvent(event);
    refresh();
}

void ProbePanel::addRow(const QIcon& picture, const QString& text, Id owner, bool faint) {
    auto* item = new QListWidgetItem(picture, text, this);
    item->setData(Qt::UserRole, owner);
    if (faint)
        item->setForeground(palette().placeholderText());
}

void ProbePanel::refresh() {
    if (!isVisible())
        return;
    clear();
    const std::optional<Vec2> point = workspace_.viewing->probe;
    if (!point)
        return;
    const Probe probe = probeOf(workspace_, *point);
    if (!probe.isLit) {
        addRow(icon("layer"), tr("This place is on a layer that takes no light."), sceneId);
        return;
    }
    const auto nameOf = [&](Id id) {
        return id == sceneId && workspace_.document.assets().surroundings()
                   ? tr("a level beside this one")
                   : titleOf(workspace_.content(), id);
    };
    const QIcon blocker = icon("occluder", errorColor());
    const QString skyShare = percent(std::max({probe.sky.r, probe.sky.g, probe.sky.b}));
    addRow(icon(probe.zone ? "zone" : "sky", hueOf(probe.sky)),
           skyShare + "  " + (probe.zone ? nameOf(*probe.zone) : tr("Sky")),
           probe.zone.value_or(sceneId));
    if (probe.skyBlocker)
        addRow(blocker, tr("In the shade of %1").arg(nameOf(*probe.skyBlocker)), *probe.skyBlocker,
               true);
    for (const Probe::Beam& beam : probe.beams) {
        const QString share = (beam.negative ? "−" : "") + percent(beam.arriving());
        QString name = nameOf(beam.light);
        if (const Object* light = workspace_.content().object(beam.light);
            light == nullptr || selectorOf(*light) != nullptr)
            name = tr("%1 at %2, %3")
                       .arg(name, QString::number(std::round(beam.from.x)),
                            QString::number(std::round(beam.from.y)));
        addRow(icon("light-filled", hueOf(beam.color)),
               share + "  " +
                   (beam.isOnOtherChannel ? tr("%1, on another channel").arg(name) : name),
               beam.light);
        for (const Id id : beam.blockers)
            addRow(blocker,
                   id == beam.blockers.front()
                       ? tr("%1 more is blocked by %2")
                             .arg(percent(beam.offered() - beam.arriving()), nameOf(id))
                       : tr("and by %1").arg(nameOf(id)),
                   id, true);
    }
}

} // namespace duskline::editor
