#pragma once

#include "editor/document/workspace.h"

#include <QFrame>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QMenu;
class QToolButton;

namespace duskline::editor {

/// Over the inspector while edits go into a state: which one, its times, and what it changes.
class StatePanel : public QFrame {
    Q_OBJECT

public:
    explicit StatePanel(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QDoubleSpinBox* makeSecondsBox(const QString& name, const QString& label, double least,
                                   void (*set)(State&, double));
    QWidget* makeDetails();
    void fillMenu(QMenu& menu);
    void refresh();
    void listScopes();
    void listChanges(const State& state);
    void enableButtons();
    void removeChosen();
    void addEvent();

    Workspace& workspace_;
    QLabel* title_;
    QComboBox* scope_;
    std::vector<Subject> scopes_;
    QToolButton* fold_;
    QFormLayout* times_ = nullptr;
    QDoubleSpinBox* fadeIn_ = nullptr;
    QDoubleSpinBox* fadeOut_ = nullptr;
    QDoubleSpinBox* length_ = nullptr;
    QCheckBox* holds_ = nullptr;
    QListWidget* list_ = nullptr; ///< The changes, and then the events.
    QToolButton* remove_ = nullptr;
    QToolButton* scales_ = nullptr;
    QToolButton* event_ = nullptr;
};

} // namespace duskline::editor
