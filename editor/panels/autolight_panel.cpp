#include "editor/panels/autolight_panel.h"

#include "editor/dialogs/dialogs.h"
#include "editor/document/lighting_names.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/background.h"
#include "exchange/project/project_autolight.h"
#include "resources/day_presets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QShortcut>

namespace duskline::editor {

namespace {

/// A check box cannot wrap its own text.
class CheckLabel : public QLabel {
public:
    CheckLabel(const QString& text, QCheckBox* box) : box_(box) {
        setTextFormat(Qt::PlainText);
        setText(text);
        setWordWrap(true);
        box->setAccessibleName(text);
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { box_->click(); }

private:
    QCheckBox* box_;
};

QLabel* noteLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

} // namespace

AutolightPanel::AutolightPanel(Workspace& workspace)
    : workspace_(workspace), perspective_(new QComboBox), day_(new QComboBox),
      found_(noteLabel({})), list_(new QVBoxLayout) {
    setObjectName("autolightPanel");
    auto* title = new QLabel(tr("Light this level"));
    QFont bold = font();
    bold.setBold(true);
    title->setFont(bold);
    perspective_->setObjectName("autolightPerspective");
    const Property& row = *tableOf(Scene()).find("perspective");
    for (std::size_t i = 0; i < row.choices.size(); ++i)
        perspective_->addItem(tableText(choiceLabel(row, i)));
    day_->setObjectName("autolightDay");
    day_->addItem(tr("The scene’s own"));
    for (const std::string_view name : dayPresets)
        day_->addItem(asLabel(name), toQt(name));
    auto* form = new QFormLayout;
    form->addRow(tableText(row.label), perspective_);
    form->addRow(tr("Day"), day_);

    auto* cancel = new QPushButton(tr("Cancel"));
    auto* keep = new QPushButton(tr("Apply"));
    cancel->setObjectName("autolightCancel");
    keep->setObjectName("autolightApply");
    keep->setDefault(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(cancel);
    buttons->addWidget(keep);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setSpacing(10);
    column->addWidget(title);
    column->addWidget(
        noteLabel(tr("Drag the time bar to see the whole day. All of this can be changed later.")));
    column->addLayout(form);
    column->addWidget(found_);
    column->addLayout(list_);
    column->addLayout(buttons);
    column->addStretch(1);
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    (new QVBoxLayout(this))->addWidget(scroller);
    layout()->setContentsMargins({});

    connect(perspective_, &QComboBox::activated, this, [this](int index) {
        options_.perspective = Perspective(index);
        if (propose())
            preview();
    });
    connect(day_, &QComboBox::activated, this, [this](int index) {
        options_.day =
            index > 0 ? std::optional(day_->currentData().toString().toStdString()) : std::nullopt;
        refused_.erase("day");
        if (index == 0)
            refused_.insert("day");
        if (propose())
            preview();
    });
    connect(keep, &QPushButton::clicked, this, &AutolightPanel::finish);
    connect(cancel, &QPushButton::clicked, this, [this] {
        finish();
        workspace_.document.cancel(gesture_);
    });
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, cancel,
            &QPushButton::click);
    connect(&workspace.selection, &Selection::changed, this, [this] {
        if (!isEditing_ && !workspace_.selection.ids().empty())
            finish(); // The inspector is wanted.
    });
    // Any other change builds on the proposal, and so keeps it.
    connect(&workspace.document, &Document::changed, this, [this] {
        if (!isEditing_)
            finish();
    });
}

void AutolightPanel::start() {
    if (before_)
        return;
    before_ = Shared(workspace_.document.scene());
    options_ = {.nameOf = lightingName};
    refused_.clear();
    gesture_ = workspace_.document.newGesture();
    if (!propose()) {
        before_ = {};
        return;
    }
    preview();
    workspace_.showTheEvening();
    emit activeChanged(true);
}

bool AutolightPanel::propose() {
    std::optional<Proposal> proposal;
    attempt(window(), tr("The level cannot be lit."), [&] {
        proposal = fromBackground(workspace_, window(), tr("Looking at the level…"),
                                  [scene = before_, assets = workspace_.document.assets(),
                                   chosen = options_](Progress& progress) {
                                      AutolightOptions options = chosen;
                                      options.progress = [&](double share) {
                                          progress.report(std::size_t(100 * share), 100);
                                      };
                                      return proposeLighting(*scene, assets, options);
                                  });
    });
    // The map may have been saved meanwhile.
    if (!proposal || !before_)
        return false;
    proposal_ = std::move(*proposal);
    perspective_->setCurrentIndex(int(proposal_.perspective));
    day_->setCurrentIndex(
        refused_.contains("day") ? 0 : std::max(day_->findData(toQt(proposal_.day)), 0));
    found_->setText(
        tr("Things that stand on the map: %L1. The Things tool shows and corrects them.")
            .arg(proposal_.standingThings));
    found_->setVisible(proposal_.standingThings > 0);
    listSuggestions();
    return true;
}

void AutolightPanel::listSuggestions() {
    while (const std::unique_ptr<QLayoutItem> item{list_->takeAt(0)})
        delete item->widget();
    if (proposal_.suggestions.empty())
        list_->addWidget(noteLabel(tr("There is nothing new to light.")));
    for (const Suggestion& suggestion : proposal_.suggestions) {
        auto* box = new QCheckBox;
        box->setObjectName("suggestion " + toQt(suggestion.key));
        box->setChecked(!refused_.contains(suggestion.key));
        connect(box, &QCheckBox::toggled, this, [this, key = suggestion.key](bool on) {
            refused_.erase(key);
            if (!on)
                refused_.insert(key);
            preview();
        });
        auto* line = new QWidget;
        auto* parts = new QHBoxLayout(line);
        parts->setContentsMargins({});
        parts->addWidget(box, 0, Qt::AlignTop);
        parts->addWidget(new CheckLabel(messageText(suggestion.summary), box), 1);
        list_->addWidget(line);
    }
}

void AutolightPanel::preview() {
    const QScopedValueRollback guard(isEditing_, true);
    for (Suggestion& suggestion : proposal_.suggestions)
        suggestion.isTaken = !refused_.contains(suggestion.key);
    Document& document = workspace_.document;
    document.cancel(gesture_);
    document.edit(tr("Light this level"),
                  {ReplaceScene{Shared(withLampsShared(
                      withProposal(*before_, proposal_, document.lastId()), *before_))}},
                  gesture_);
}

void AutolightPanel::finish() {
    if (std::exchange(before_, {}))
        emit activeChanged(false);
}

} // namespace duskline::editor
