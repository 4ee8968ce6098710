#pragma once

#include "editor/commands/binding.h"

#include <QWidget>

#include <list>

class QGridLayout;
class QHBoxLayout;
class QLabel;
class QToolButton;

namespace duskline::editor {

class Field;
class KeyButton;

/// A heading that folds, over a row for each of its properties.
class Section : public QWidget {
    Q_OBJECT

public:
    Section(const QString& title, bool expanded);
    ~Section() override;

    void addRow(Workspace& workspace, const std::vector<Address>& targets, const Property& property,
                std::shared_ptr<const EffectDefinition> definition = {});
    /// Ties its rows to other things of the same type.
    void retarget(const std::vector<Address>& targets);
    void addToHeading(QWidget* widget);
    /// Shows only the rows that have these words, whether it is folded or not.
    void setFilter(const QString& words);
    /// With `keyedOnly`, it skips the rows that the hour cannot have changed.
    void refresh(bool keyedOnly);

signals:
    void folded(bool expanded);

private:
    struct Row {
        Binding binding;
        QLabel* label = nullptr;
        Field* field = nullptr;
        KeyButton* key = nullptr;
        QToolButton* revert = nullptr;
    };

    [[nodiscard]] bool passesFilter(const Property& property) const;
    static void revert(Row& row);
    /// False if the project has nothing to say of it.
    static bool markOrigin(const Row& row);
    static void markRow(const Row& row, bool isMixed);

    QString title_;
    QString filter_;
    bool expanded_;
    QHBoxLayout* heading_;
    QWidget* body_;
    QGridLayout* grid_;
    std::list<Row> rows_;
};

} // namespace duskline::editor
