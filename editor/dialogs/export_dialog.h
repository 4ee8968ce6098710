#pragma once

#include "exchange/export/engines.h"

#include <QDialog>

class QListWidget;

namespace duskline::editor {

/// A folder that a scene or a project is exported to.
struct ExportTarget {
    QString folder;
    bool isOn = true;
    Engine engine = Engine::None;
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
    /// Asks for a folder, and sees whose project it holds. Nothing when cancelled.
    static std::optional<ExportTarget> askForTarget(QWidget* parent, const QString& file);

private:
    void add(const ExportTarget& target);
    [[nodiscard]] static QString explanationOf(Engine engine);

    QString file_;
    QListWidget* list_;
};

} // namespace duskline::editor
