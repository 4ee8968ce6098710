#include "editor/dialogs/shortcut_list.h"

#include "editor/app/action_registry.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace duskline::editor {

namespace {

/// Answers at the first key, and not after the pause in which Qt waits for a chord.
class KeyBox : public QKeySequenceEdit {
public:
    std::function<void(const QKeySequence&)> taken;

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            taken(keySequence());
    }
};

class ShortcutDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(Shortcuts)

public:
    ShortcutDialog(QWidget* parent, const QList<QMenu*>& menus, ActionRegistry& registry)
        : QDialog(parent), registry_(registry) {
        setAttribute(Qt::WA_DeleteOnClose);
        setObjectName("shortcutList");
        setWindowTitle(tr("Shortcuts"));
        for (const QMenu* menu : menus)
            addActionsOf(*menu, *addGroup(menu->menuAction()->iconText(), {}));
        addGestures();
        layOut();
        connect(list_, &QTreeWidget::currentItemChanged, this, [this] { refresh(); });
        connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));
        keys_->taken = [this](const QKeySequence& keys) { take(keys); };
        refresh();
    }

private:
    QTreeWidgetItem* addGroup(const QString& title, const QList<QStringList>& rows) {
        auto* group = new QTreeWidgetItem(list_, {title});
        QFont bold = list_->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& row : rows)
            group->addChild(new QTreeWidgetItem(row));
        return group;
    }

    void addActionsOf(const QMenu& menu, QTreeWidgetItem& group, const QString& prefix = {}) {
        for (const QAction* action : menu.actions()) {
            if (action->menu() != nullptr) {
                addActionsOf(*action->menu(), group, action->iconText() + ": ");
            } else if (registry_.has(action->objectName())) {
                rows_ << new QTreeWidgetItem(&group,
                                             {prefix + registry_.labelOf(action->objectName())});
                rows_.back()->setData(0, Qt::UserRole, action->objectName());
            }
        }
    }

    void addGestures() {
        addGroup(tr("In the scene"),
                 {{tr("Pan"), tr("Right, middle or Space drag, or two fingers")},
                  {tr("Zoom"), tr("Wheel, or pinch")},
                  {tr("Select more"), tr("Shift click")},
                  {tr("Copy while moving"), tr("Alt drag")},
                  {tr("Move along one axis, or turn in steps"), tr("Shift while dragging")},
                  {tr("Move without the grid"), tr("Ctrl while dragging")},
                  {tr("Nudge"), tr("Arrows; with Shift, 10 px or a cell")},
                  {tr("Take a drag back, or select nothing"), "Esc"},
                  {tr("Remove a point"), tr("Double click")}});
        addGroup(tr("In the tracks"),
                 {{tr("Add a key"), tr("Double click, or Enter")},
                  {tr("Choose a track or a key"), tr("Arrows")},
                  {tr("Select several keys"), tr("Ctrl click, or Ctrl drag")},
                  {tr("Move a key"), tr("Drag, or Shift and arrows")},
                  {tr("Copy a key"), tr("Alt drag, or copy and paste")},
                  {tr("Move all keys"), tr("Shift drag")},
                  {tr("Loop a part of the day"), tr("Shift drag on the day")}});
    }

    void layOut() {
        list_->setAccessibleName(tr("Shortcuts"));
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setAlternatingRowColors(true);
        list_->expandAll();
        list_->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        auto* search = new QLineEdit;
        search->setPlaceholderText(tr("Find an action or a key"));
        search->setAccessibleName(search->placeholderText());
        connect(search, &QLineEdit::textChanged, this,
                [this](const QString& words) { filter(words); });
        keys_->setAccessibleName(tr("New shortcut"));
        said_->setTextFormat(Qt::PlainText);

        auto* row = new QHBoxLayout(editing_);
        row->setContentsMargins({});
        row->addWidget(new QLabel(tr("New shortcut")));
        row->addWidget(keys_, 1);
        const auto button = [this](const QString& text, const std::function<void()>& run) {
            auto* made = new QPushButton(text);
            made->setAutoDefault(false);
            connect(made, &QPushButton::clicked, this, run);
            return made;
        };
        row->addWidget(button(tr("No shortcut"), [this] { change(QList<QKeySequence>()); }));
        row->addWidget(button(tr("Default"), [this] { change(std::nullopt); }));
        auto* last = new QHBoxLayout;
        last->addWidget(button(tr("Reset all"), [this] {
            registry_.resetAll();
            refresh();
        }));
        last->addStretch();
        last->addWidget(button(tr("Close"), [this] { close(); }));

        auto* column = new QVBoxLayout(this);
        for (QWidget* part : std::initializer_list<QWidget*>{search, list_, editing_, said_})
            column->addWidget(part);
        column->addLayout(last);
        resize(640, 640);
    }

    void filter(const QString& words) {
        for (int i = 0; i < list_->topLevelItemCount(); ++i) {
            QTreeWidgetItem& group = *list_->topLevelItem(i);
            bool showsAny = false;
            for (int k = 0; k < group.childCount(); ++k) {
                QTreeWidgetItem& item = *group.child(k);
                const bool matches = (item.text(0) + ' ' + item.text(1))
                                         .contains(words.trimmed(), Qt::CaseInsensitive);
                item.setHidden(!matches);
                showsAny = showsAny || matches;
            }
            group.setHidden(!showsAny);
        }
    }

    [[nodiscard]] QString currentId() const {
        return list_->currentItem() != nullptr
                   ? list_->currentItem()->data(0, Qt::UserRole).toString()
                   : QString();
    }

    void take(const QKeySequence& keys) {
        list_->setFocus();
        if (!registry_.isReserved(keys)) {
            change(QList{keys});
            return;
        }
        refresh();
        said_->setText(
            tr("%1 is needed for something else.").arg(keys.toString(QKeySequence::NativeText)));
    }

    void change(const std::optional<QList<QKeySequence>>& keys) {
        const QAction* loser =
            currentId().isEmpty() ? nullptr : registry_.setShortcuts(currentId(), keys);
        refresh();
        if (loser != nullptr)
            said_->setText(tr("That shortcut has been taken from “%1”.")
                               .arg(registry_.labelOf(loser->objectName())));
    }

    void refresh() {
        for (QTreeWidgetItem* row : std::as_const(rows_))
            row->setText(1, registry_[row->data(0, Qt::UserRole).toString()]->shortcut().toString(
                                QKeySequence::NativeText));
        keys_->clear();
        editing_->setEnabled(!currentId().isEmpty());
        said_->setText(tr("Double-click an action, and press its new keys."));
    }

    ActionRegistry& registry_;
    QTreeWidget* list_ = new QTreeWidget;
    QList<QTreeWidgetItem*> rows_; ///< Those of actions.
    QWidget* editing_ = new QWidget;
    KeyBox* keys_ = new KeyBox;
    QLabel* said_ = new QLabel;
};

} // namespace

void showShortcuts(QWidget* parent, const QList<QMenu*>& menus, ActionRegistry& registry) {
    (new ShortcutDialog(parent, menus, registry))->show();
}

} // namespace duskline::editor
