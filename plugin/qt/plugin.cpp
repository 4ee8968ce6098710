#include "editor/app/translation.h"
#include "editor/document/qt_values.h"
#include "editor/viewport/viewport.h"
#include "editor/window/editor_window.h"
#include "editor/window/welcome_page.h"

#include <duskline/editor_plugin.h>

#include "editor/document/message_text.h"
#include <QVBoxLayout>

namespace duskline::editor {

/// Puts the versioned interface in front of the editor, which is free to change.
class EmbeddedEditor : public QWidget, public Editor {
    Q_OBJECT

public:
    EmbeddedEditor(QWidget* parent, std::shared_ptr<OpenProjects> projects)
        : QWidget(parent), window_(new EditorWindow(this, std::move(projects))) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(window_);
        setFocusProxy(window_);
        connect(undoStack(), &QUndoStack::cleanChanged, this,
                [this](bool clean) { emit modifiedChanged(!clean); });
        connect(&document(), &Document::filePathChanged, this, &EmbeddedEditor::filePathChanged);
        connect(&document(), &Document::changed, this, &EmbeddedEditor::sceneChanged);
        connect(&window_->files().exporting, &ExportFlow::exported, this,
                &EmbeddedEditor::exported);
        connect(&clock(), &PreviewClock::moved, this, [this, told = hour()]() mutable {
            if (std::exchange(told, hour()) != hour())
                emit hourChanged(hour());
        });
    }

    ~EmbeddedEditor() override {
        blockSignals(true);
        delete window_;
    }

    QWidget* widget() override { return this; }
    void newScene() override { document().reset(); }
    bool open(const QString& file, QString* error) override {
        return succeeds(error, [&] { window_->files().opening.openQuietly(file); });
    }
    bool saveAs(const QString& file, QString* error) override {
        return succeeds(error, [&] { document().saveAs(file); });
    }
    bool exportTo(const QString& folder, QString* error) override {
        return succeeds(error, [&] { window_->files().exporting.exportTo(folder); });
    }
    void openAsUser(const QString& file) override { window_->files().opening.openFile(file); }
    void setEditorSource(std::function<Editor*(const QString& file)> source) override {
        const auto findHome = [source](const QString& file) {
            Editor* home = source(file);
            return home != nullptr ? &static_cast<EmbeddedEditor*>(home)->window_->files().opening
                                   : nullptr;
        };
        window_->files().opening.setHomeFinder(source ? findHome : OpenFlow::HomeFinder());
    }
    void showWelcome(const QString& samplesFolder) override {
        if (window_->findChild<WelcomePage*>() == nullptr ||
            window_->findChild<WelcomePage*>()->isHidden())
            new WelcomePage(window_->workspace(), window_->files(), samplesFolder, window_);
    }
    bool save() override { return window_->files().saving.save(); }
    bool confirmClose() override { return window_->files().saving.confirmClose(); }

    bool offerRecovery() override { return window_->files().opening.offerRecovery(); }
    [[nodiscard]] QString filePath() const override { return document().filePath(); }
    [[nodiscard]] QString likelyFilePath() const override { return document().likelyFile(); }
    [[nodiscard]] bool isModified() const override { return document().isModified(); }
    QUndoStack* undoStack() final { return &document().undoStack(); }
    [[nodiscard]] QList<QAction*> editorActions() const override { return window_->actions(); }
    [[nodiscard]] QList<QMenu*> menus() const override { return window_->menus(); }

    [[nodiscard]] double hour() const final { return clock().hour(); }
    void setHour(double hour) override { clock().setHour(hour); }
    [[nodiscard]] QRectF visibleArea() const override {
        const Rect area = window_->viewport().view().bounds();
        return {toQt(area.min), toQt(area.max)};
    }
    void lookAt(QPointF centre, double zoom) override {
        window_->viewport().lookAt(fromQt(centre), zoom);
    }
    QImage grabFrame() override { return window_->viewport().grabFrame(); }

signals:
    void modifiedChanged(bool modified) final;
    void filePathChanged(const QString& file) final;
    void sceneChanged() final;
    void hourChanged(double hour) final;
    void exported(const QString& sceneFile) final;

private:
    [[nodiscard]] Document& document() const { return window_->workspace().document; }
    [[nodiscard]] PreviewClock& clock() const { return window_->workspace().clock; }

    bool succeeds(QString* error, const std::function<void()>& work) {
        window_->files().context.finishTyping();
        try {
            work();
            return true;
        } catch (const std::exception&) {
            if (error != nullptr)
                *error = messageText(caughtMessage());
            return false;
        }
    }

    EditorWindow* window_;
};

class Plugin : public QObject, public EditorPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DUSKLINE_EDITOR_PLUGIN_IID)
    Q_INTERFACES(duskline::EditorPlugin)

public:
    Plugin() { installTranslation(this); }

    Editor* createEditor(QWidget* parent) override { return new EmbeddedEditor(parent, projects_); }

private:
    std::shared_ptr<OpenProjects> projects_ = std::make_shared<OpenProjects>();
};

} // namespace duskline::editor

#include "plugin.moc"
