#include "editor/inspector/inspector.h"

#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/buttons.h"
#include "editor/inspector/preset_bar.h"
#include "editor/inspector/section.h"
#include "editor/style/metrics.h"
#include "scene/presets.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>
#include <QVBoxLayout>

namespace duskline::editor {

Inspector::Inspector(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent), workspace_(workspace), nothingFound_(new QLabel(this)) {
    nothingFound_->setObjectName("noPropertyFound");
    nothingFound_->setTextFormat(Qt::PlainText);
    nothingFound_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    nothingFound_->setWordWrap(true);
    nothingFound_->setForegroundRole(QPalette::PlaceholderText);
    setObjectName("inspector");
    setAccessibleName(tr("Inspector"));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(letterWidth(*this) * 42);
    connect(&workspace.selection, &Selection::changed, this, &Inspector::follow);
    connect(&workspace.document, &Document::changed, this, &Inspector::follow);
    connect(&workspace.document, &Document::replaced, this, &Inspector::rebuild);
    connect(&workspace.document, &Document::assetsChanged, this, &Inspector::follow);
    connect(&workspace.document, &Document::editsPresetsChanged, this, &Inspector::follow);
    connect(&workspace.states, &StatePreview::switched, this, &Inspector::follow);
    connect(&workspace.document, &Document::statesShown, this, &Inspector::follow);
    connect(&workspace.clock, &PreviewClock::moved, this, [this] {
        for (Section* section : sections_)
            section->refresh(true);
    });
    follow();
}

QSize Inspector::sizeHint() const {
    return {letterWidth(*this) * 52, 400};
}

void Inspector::setFilter(const QString& words) {
    filter_ = words;
    for (Section* section : sections_)
        section->setFilter(words);
    nothingFound_->setText(tr("No property matches “%1”.").arg(words.trimmed()));
    nothingFound_->setVisible(!words.trimmed().isEmpty() &&
                              std::ranges::all_of(sections_, &Section::isHidden));
    nothingFound_->setGeometry(viewport()->rect().adjusted(10, 60, -10, 0));
    nothingFound_->raise();
}

Inspector::Subject Inspector::currentSubject() const {
    const EditableScene& content = workspace_.content();
    const Id current = workspace_.selection.current();
    Subject subject{{{current}}, {content.record({current}).value().table}};
    if (const State* state = workspace_.states.edited())
        subject.state = state->name;
    subject.selected = workspace_.selection.ids().size();
    for (const Id id : workspace_.selection.ids())
        if (id != current && content.record({id}).value().table == subject.tables.front())
            subject.targets.push_back({id});
    if (const auto* sprite = content.find<Sprite>(current); sprite && subject.targets.size() == 1) {
        for (const Effect& effect : sprite->effects) {
            const auto* custom = std::get_if<CustomEffect>(&effect);
            const EffectDefinition* definition =
                custom != nullptr ? workspace_.document.assets().effect(custom->source) : nullptr;
            subject.tables.push_back(recordOf(effect).table);
            subject.definitions.push_back(definition != nullptr ? definition->shared_from_this()
                                                                : nullptr);
        }
    }
    return subject;
}

void Inspector::follow() {
    if (Subject subject = currentSubject(); subject != subject_) {
        // With the same things selected, only their effects have changed: stay in that place.
        const int scroll = subject.targets == subject_.targets ? verticalScrollBar()->value() : 0;
        const bool gainedEffect =
            subject.targets == subject_.targets && subject.tables.size() > subject_.tables.size();
        subject_ = std::move(subject);
        rebuild();
        verticalScrollBar()->setValue(scroll);
        if (auto* below = widget()->findChild<QWidget*>("addEffect"); below && gainedEffect)
            QTimer::singleShot(0, below, [=, this] { ensureWidgetVisible(below); });
    } else {
        for (Section* section : sections_)
            section->refresh(false);
    }
}

std::optional<Inspector::PageKey> Inspector::pageKeyOfSubject() const {
    if (subject_.selected != 1 || !subject_.state.empty() || subject_.tables.size() != 1 ||
        workspace_.content().object(subject_.targets.front().id) == nullptr)
        return std::nullopt;
    const Scene& scene = workspace_.document.scene();
    PageKey key{subject_.tables.front(), {scene.map || !scene.sheets.empty()}};
    for (const Property& row : key.first->rows)
        if (row.advanced)
            key.second.push_back(isInUse(row.group));
    return key;
}

void Inspector::putPageAway() {
    if (widget() == nullptr)
        return;
    // Shortcuts work only while the focus is in the editor.
    if (widget()->isAncestorOf(QApplication::focusWidget()))
        setFocus();
    QWidget* old = takeWidget();
    std::vector<Section*> sections = std::exchange(sections_, {});
    if (pageKey_)
        spares_[*pageKey_] = {std::unique_ptr<QWidget>(old), std::move(sections)};
    else
        old->deleteLater(); // One of its buttons may be the caller.
}

void Inspector::rebuild() {
    putPageAway();
    pageKey_ = pageKeyOfSubject();
    QWidget* page = nullptr;
    if (auto spare = pageKey_ ? spares_.extract(*pageKey_) : decltype(spares_)::node_type()) {
        page = spare.mapped().widget.release();
        sections_ = std::move(spare.mapped().sections);
        for (Section* section : sections_)
            section->retarget(subject_.targets);
    } else {
        page = buildPage();
    }
    setFilter(filter_);
    setWidget(page);
}

QWidget* Inspector::buildPage() {
    auto* page = new QWidget;
    column_ = new QVBoxLayout(page);
    column_->setContentsMargins({});
    column_->setSpacing(1);

    const std::vector<Address>& targets = subject_.targets;
    if (subject_.selected > 1) {
        auto* note =
            new QLabel(targets.size() == subject_.selected
                           ? tr("Edits apply to all %1 selected.").arg(targets.size())
                           : tr("Edits apply to %1 of the %2 selected: those of the type %3.")
                                 .arg(targets.size())
                                 .arg(subject_.selected)
                                 .arg(tableText(subject_.tables.front()->label)));
        note->setMargin(8);
        note->setWordWrap(true);
        column_->addWidget(note);
    }
    if (workspace_.content().find<Light>(targets.front().id) != nullptr)
        column_->addWidget(new PresetBar(workspace_));
    const Scene& scene = workspace_.document.scene();
    const bool hasInstanceAnchors = scene.map || !scene.sheets.empty();
    std::string_view group;
    for (const Property& row : subject_.tables.front()->rows) {
        if (!row.inspected || row.isForemost ||
            (row.kind == Kind::Picks && row.key != "art" && !hasInstanceAnchors &&
             !isInUse(row.group)))
            continue;
        const bool isGameData = row.key == "class";
        if (isGameData && targets.size() == 1 && workspace_.content().find<Sprite>(targets[0].id))
            addEffects(targets[0].id);
        if (row.key.starts_with("from_property") && group != row.group)
            continue;
        if (std::exchange(group, row.group) != row.group) {
            if (sections_.size() == 1)
                for (const Property& later : subject_.tables.front()->rows)
                    if (later.isForemost)
                        sections_.back()->addRow(workspace_, targets, later);
            Section* section = addSection(tableText(group), !row.advanced || isInUse(group));
            if (sections_.size() == 1 && subject_.tables.front() == &tableOf(BlackHole()))
                section->addToHeading(makeSwirlLookButton(workspace_, std::nullopt));
            if (row.key == "sky.ambient")
                section->addToHeading(makeDayPresetButton(workspace_));
            if (QWidget* button =
                    row.key == "lit" ? makeCastShadowsButton(workspace_, targets[0].id) : nullptr)
                section->addToHeading(button);
        }
        sections_.back()->addRow(workspace_, targets, row);
    }
    column_->addStretch(1);
    return page;
}

bool Inspector::isInUse(std::string_view group) const {
    const ConstRecord record = workspace_.content().record(subject_.targets.front()).value();
    // What a light has from its preset, or as any new one does, is no choice of the designer's.
    const auto* light = workspace_.content().find<Light>(subject_.targets.front().id);
    const Light usual = startingLight(1);
    return std::ranges::any_of(record.table->rows, [&](const Property& row) {
        if (row.group != group || !row.inspected || row.isForemost ||
            record.get(row) == row.defaultValue)
            return false;
        if (light == nullptr || !isShared(row))
            return row.key != "glow.area";
        return light->preset.empty() ? row.unit != "px" && record.get(row) != row.get(usual)
                                     : light->overrides.contains(row.key);
    });
}

Section* Inspector::addSection(const QString& title, bool expandedAtFirst) {
    auto* section = new Section(title, expanded_.value(title, expandedAtFirst));
    connect(section, &Section::folded, this, [=, this](bool on) {
        expanded_[title] = on;
        spares_.clear();
    });
    column_->addWidget(section);
    return sections_.emplace_back(section);
}

void Inspector::addEffects(Id sprite) {
    for (std::size_t i = 0; i < subject_.definitions.size(); ++i) {
        const Table& table = *subject_.tables[i + 1];
        const std::shared_ptr<const EffectDefinition>& definition = subject_.definitions[i];
        Section* section =
            addSection(tableText(definition ? definition->table.label : table.label));
        for (const Property& row : table.rows) {
            if (row.kind != Kind::ParameterList)
                section->addRow(workspace_, {{sprite, i}}, row);
            else if (definition)
                for (const Property& parameter : definition->table.rows)
                    section->addRow(workspace_, {{sprite, i}}, parameter, definition);
        }
        if (&table == &tableOf(Vortex()))
            section->addToHeading(makeSwirlLookButton(workspace_, i));
        for (QWidget* button : makeEffectButtons(workspace_, sprite, i))
            section->addToHeading(button);
    }
    auto* padded = new QHBoxLayout;
    padded->setContentsMargins(10, 6, 10, 6);
    padded->addWidget(makeAddEffectButton(workspace_));
    column_->addLayout(padded);
}

} // namespace duskline::editor
