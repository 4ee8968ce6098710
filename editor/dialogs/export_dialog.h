#pragma once

#include <QDialog>

class QListWidget;

namespace duskline::editor {

/// A folder that a scene or a project is exported to.
struct ExportTarget {
    QString folder;
    bool isOn = true;
};
using ExportTargets = QList<ExportTarget>;

/// They are the user's own, since teammates keep their games in different places.
ExportTargets exportTargetsOf(const QString& file);
void rememberExportTargets(const QString& file, const ExportTargets& targets);

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `file` is the scene's or the project's.
    ExportDialog(QString file, const ExportTargets& targets, QWidget* parent);

    [[nodiscard]] ExportTargets targets() const;
    /// Asks for a folder. Nothing when cancelled.
    static QString askForTarget(QWidget* parent, const QString& file);

private:
    void add(const ExportTarget& target);

    QString file_;
    QListWidget* list_;
};

} // namespace duskline::editor
