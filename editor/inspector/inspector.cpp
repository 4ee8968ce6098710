#include "editor/inspector/inspector.h"

#include "base/limits.h"
#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "editor/inspector/section.h"
#include "editor/style/icons.h"

#include <QApplication>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace duskline::editor {

Inspector::Inspector(Workspace& workspace, QWidget* parent)
    : QScrollArea(parent), workspace_(workspace) {
    setObjectName("inspector");
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().averageCharWidth() * 42);
    connect(&workspace.selection, &Selection::changed, this, &Inspector::follow);
    connect(&workspace.document, &Document::changed, this, &Inspector::follow);
    connect(&workspace.clock, &PreviewClock::moved, this, [this] {
        for (Section* section : sections_)
            section->refresh(true);
    });
    follow();
}

QSize Inspector::sizeHint() const {
    return {fontMetrics().averageCharWidth() * 50, 400};
}

Inspector::Subject Inspector::currentSubject() const {
    const EditableScene& content = workspace_.content();
    const Id current = workspace_.selection.current();
    Subject subject{{{current}}, {content.record({current}).value().table}};
    for (const Id id : workspace_.selection.ids())
        if (id != current && content.record({id}).value().table == subject.tables.front())
            subject.targets.push_back({id});
    if (const auto* sprite = content.find<Sprite>(current); sprite && subject.targets.size() == 1)
        for (std::size_t i = 0; i < sprite->effects.size(); ++i)
            subject.tables.push_back(content.record({current, i}).value().table);
    return subject;
}

void Inspector::follow() {
    if (Subject subject = currentSubject(); subject != subject_) {
        subject_ = std::move(subject);
        rebuild();
    }
    for (Section* section : sections_)
        section->refresh(false);
}

void Inspector::rebuild() {
    sections_.clear();
    if (widget() != nullptr) {
        // Shortcuts work only while the focus is in the editor.
        if (widget()->isAncestorOf(QApplication::focusWidget()))
            setFocus();
        QWidget* old = takeWidget(); // One of its buttons may be the caller.
        old->deleteLater();
    }
    auto* page = new QWidget;
    column_ = new QVBoxLayout(page);
    column_->setContentsMargins({});
    column_->setSpacing(1);

    const std::vector<Address>& targets = subject_.targets;
    if (targets.size() > 1) {
        auto* note = new QLabel(tr("Edits apply to all %1 selected.").arg(targets.size()));
        note->setMargin(8);
        column_->addWidget(note);
    }
    std::string_view group;
    for (const Property& row : subject_.tables.front()->rows) {
        const bool isGameData = row.kind == Kind::Custom;
        if (isGameData && targets.size() == 1 && workspace_.content().find<Sprite>(targets[0].id))
            addEffects(targets[0].id);
        if (std::exchange(group, row.group) != row.group)
            addSection(toQt(row.group),
                       !isGameData ||
                           workspace_.content().record(targets[0])->get(row) != row.defaultValue);
        sections_.back()->addRow(workspace_, targets, row);
    }
    column_->addStretch();
    setWidget(page);
}

Section* Inspector::addSection(const QString& title, bool expandedAtFirst) {
    auto* section = new Section(title, expanded_.value(title, expandedAtFirst));
    connect(section, &Section::folded, this, [=, this](bool on) { expanded_[title] = on; });
    column_->addWidget(section);
    return sections_.emplace_back(section);
}

void Inspector::addEffects(Id sprite) {
    const std::size_t count = subject_.tables.size() - 1;
    for (std::size_t i = 0; i < count; ++i) {
        const Table& table = *subject_.tables[i + 1];
        Section* section = addSection(toQt(table.label));
        for (const Property& row : table.rows)
            section->addRow(workspace_, {{sprite, i}}, row);
        QToolButton* remove = iconButton("delete", tr("Remove this effect"));
        remove->setObjectName("removeEffect");
        section->addToHeading(remove);
        connect(remove, &QToolButton::clicked, this, [=, this] {
            std::vector<Effect> effects = workspace_.content().find<Sprite>(sprite)->effects;
            effects.erase(effects.begin() + std::ptrdiff_t(i));
            workspace_.document.edit(tr("Remove effect"), {SetEffects{sprite, effects}});
        });
    }
    auto* add = new QPushButton(icon("vortex"), tr("Add vortex"));
    add->setObjectName("addEffect");
    add->setEnabled(count < limits::effectsPerSprite);
    connect(add, &QPushButton::clicked, this,
            [=, this] { addEffect(workspace_, sprite, startingVortex()); });
    auto* padded = new QHBoxLayout;
    padded->setContentsMargins(10, 2, 10, 8);
    padded->addWidget(add);
    column_->addLayout(padded);
}

} // namespace duskline::editor
