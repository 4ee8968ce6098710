#pragma once

#include <QHash>
#include <QKeySequence>
#include <QObject>
#include <optional>

class QAction;
class QSettings;
class QWidget;

namespace duskline::editor {

/// An editor's actions by id, with the shortcuts that the user has given them. Those are kept in
/// the user's settings, and hold in every editor.
class ActionRegistry : public QObject {
    Q_OBJECT

public:
    /// Shortcuts work only while the focus is in `editor`, so that several can share a window.
    explicit ActionRegistry(QWidget& editor);

    /// The id becomes its object name.
    void add(const QString& id, QAction* action, const QList<QKeySequence>& defaults);
    /// The id must have been added.
    [[nodiscard]] QAction* operator[](const QString& id) const;
    /// As it was when added: Undo's own text changes.
    [[nodiscard]] QString labelOf(const QString& id) const { return entries_.value(id).label; }
    [[nodiscard]] bool has(const QString& id) const { return entries_.contains(id); }

    /// Whether the views or the host need these keys, so that no action can have them.
    [[nodiscard]] bool isReserved(const QKeySequence& keys) const;
    /// With nothing, the defaults. An action that had one of these keys loses it, and is returned.
    const QAction* setShortcuts(const QString& id, const std::optional<QList<QKeySequence>>& keys);
    void resetAll();

private:
    struct Entry {
        QAction* action = nullptr;
        QList<QKeySequence> defaults;
        QString label;
    };

    void apply(const QString& id, const QSettings& settings);
    static void applyEverywhere();

    QWidget& editor_;
    QHash<QString, Entry> entries_;
};

} // namespace duskline::editor
