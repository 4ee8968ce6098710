#pragma once

#include <duskline/editor_plugin.h>

#include <QMainWindow>

namespace duskline::host {

/// A window round one editor: its menu bar, its title and its close button.
class HostWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit HostWindow(EditorPlugin& plugin);

    /// Says why, if the file cannot be opened.
    void open(const QString& file);

protected:
    void closeEvent(QCloseEvent* event) override;

private slots:
    void updateTitle();

private:
    Editor* editor_;
};

/// Tells of a failure on standard error and in a dialog.
void showFailure(QWidget* parent, const QString& message);

} // namespace duskline::host
