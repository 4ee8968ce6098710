#pragma once

#include "editor/document/workspace.h"
#include "exchange/autolight/autolight.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QVBoxLayout;

namespace duskline::editor {

/// "Light this level". The proposal is in the scene from the start, as one step, so the viewport
/// is its preview. Each choice here takes that step's place.
class AutolightPanel : public QWidget {
    Q_OBJECT

public:
    explicit AutolightPanel(Workspace& workspace);

    void start();

signals:
    void activeChanged(bool isActive);

private:
    /// False if that was cancelled or failed.
    bool propose();
    void listSuggestions();
    void preview();
    void finish();

    Workspace& workspace_;
    QComboBox* perspective_;
    QComboBox* day_;
    QLabel* found_;
    QVBoxLayout* list_;
    Shared<Scene> before_; ///< Empty while it is not active.
    AutolightOptions options_;
    Proposal proposal_;
    std::set<std::string> refused_;
    Gesture gesture_ = Gesture::Single;
    bool isEditing_ = false;
};

} // namespace duskline::editor
