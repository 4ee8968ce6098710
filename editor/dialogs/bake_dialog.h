#pragma once

#include "editor/document/workspace.h"
#include "editor/jobs/background.h"
#include "exchange/bake/bake.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QSlider;

namespace duskline::editor {

/// Bakes light maps, and shows beforehand how the middle of the view will look.
class BakeDialog : public QDialog {
    Q_OBJECT

public:
    /// `sceneFile` gives the bake its name, and its first folder.
    BakeDialog(Workspace& workspace, const QString& sceneFile, QWidget* parent);
    ~BakeDialog() override;

private:
    struct Job;

    /// Throws an Error for hours that cannot be read.
    [[nodiscard]] int sceneBounce() const; ///< In per cent.
    [[nodiscard]] std::optional<double> chosenBounce() const;
    [[nodiscard]] BakeOptions options() const;
    [[nodiscard]] std::filesystem::path chosenFolder() const;
    void showSummary();
    void startPreview();
    void collectPreview();
    void bake();

    Workspace& workspace_;
    QFileInfo sceneFile_;
    QLineEdit* hours_;
    QComboBox* scale_;
    QSlider* bounce_;
    QLineEdit* folder_;
    QLabel* preview_;
    QLabel* summary_;
    QPushButton* bake_ = nullptr;
    std::shared_ptr<Job> job_;
    QTimer settle_;
    QTimer poll_;
};

} // namespace duskline::editor
