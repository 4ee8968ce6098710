#pragma once

#include <duskline/editor_plugin.h>

#include <QMainWindow>
#include <QSettings>

class QTabWidget;

namespace duskline::host {

inline QSettings hostSettings() {
    return {QSettings::IniFormat, QSettings::UserScope, "Duskline", "host"};
}

/// A window round editors, one to a tab: their menu bar, their title and their close button.
class HostWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit HostWindow(EditorPlugin& plugin);

    /// Says why, if the file cannot be opened.
    void open(const QString& file);
    /// The same for a file that another program hands over while this one runs.
    void openAlso(const QString& file);
    void showWelcome();
    [[nodiscard]] Editor* current() const;

protected:
    void closeEvent(QCloseEvent* event) override;

private slots:
    void updateTitles();

private:
    [[nodiscard]] Editor* editorAt(int tab) const;
    Editor* addEditor();
    Editor* editorFor(const QString& file);
    void closeTab(int tab);
    void showMenus();
    void addOwnActions(Editor& editor);

    EditorPlugin& plugin_;
    QTabWidget* tabs_;
    QHash<QWidget*, Editor*> editors_;
};

/// Tells of a failure on standard error and in a dialog.
void showFailure(QWidget* parent, const QString& message);

} // namespace duskline::host
