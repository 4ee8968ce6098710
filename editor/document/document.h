#pragma once

#include "editor/document/file_stamp.h"
#include "editor/document/open_project.h"
#include "editor/document/project_edits.h"
#include "editor/document/state_edits.h"
#include "frame/assets/assets.h"
#include "scene/states/state_overlay.h"

#include <QObject>
#include <QTimer>
#include <QUndoStack>

namespace duskline::editor {

/// Edits that share one of these, and follow each other, are one step to undo.
enum class Gesture : int { Single = -1 };

/// A scene with its pictures, ready for a document. Any thread can make one.
struct Opened {
    Opened(Scene content, QString path, QString suggestion = {}, Assets pooled = {});
    /// Throws an Error.
    static Opened fromFile(const QString& path);

    Scene scene;
    Assets assets;
    QString file;          ///< Empty if it has none.
    QString suggestedFile; ///< For one that comes from a map or a sample.
    FileStamp stamp;       ///< Of its file, from no later than when that was read.
    bool isUnsaved = false;
    /// For recovered work: what its project was on the disk, and in the editor.
    std::optional<std::pair<Shared<Commons>, Shared<Commons>>> projectChange;

    [[nodiscard]] const QString& likelyFile() const {
        return file.isEmpty() ? suggestedFile : file;
    }
};

/// An open scene: its content, its file and its history.
class Document : public QObject {
    Q_OBJECT

public:
    /// Documents that are given the same `projects` see each other's changes to one at once.
    explicit Document(std::shared_ptr<OpenProjects> projects = {});
    ~Document() override;

    // As the designer sees it, with the states that are on.
    [[nodiscard]] const EditableScene& content() const { return shown_ ? *shown_ : content_; }
    [[nodiscard]] const Scene& shown() const { return content().scene(); }
    // As it is saved. Whatever is copied into an edit must come from these.
    [[nodiscard]] const EditableScene& original() const { return content_; }
    [[nodiscard]] const Scene& scene() const { return content_.scene(); }
    [[nodiscard]] const Assets& assets() const { return assets_; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    [[nodiscard]] bool isModified() const { return !undoStack_.isClean(); }
    /// Whether it holds work of the designer's that its file never had. An update from the map, or
    /// the loss of its file, leaves it modified but with none.
    [[nodiscard]] bool hasOwnEdits() const {
        return isModified() && uneditedStep_ != undoStack_.index();
    }
    /// Empty until it is first saved.
    [[nodiscard]] const QString& filePath() const { return filePath_; }

    /// Its file, or the one that suits the map or the sample that it came from, or nothing.
    [[nodiscard]] const QString& likelyFile() const {
        return filePath_.isEmpty() ? suggestedFile_ : filePath_;
    }

    /// Null unless it names one. That may be missing.
    [[nodiscard]] OpenProject* project() const { return project_.get(); }
    /// As the scene has them. Empty with no project.
    [[nodiscard]] Shared<Commons> commons() const {
        return scene().project ? scene().project->commons : Shared<Commons>();
    }
    /// Its file as a project lists it.
    [[nodiscard]] const QString& levelFile() const { return levelFile_; }
    /// Null unless its project lists it. It lasts until that list changes.
    [[nodiscard]] const LevelEntry* level() const;
    [[nodiscard]] const OwnParts& ownParts() const;
    [[nodiscard]] Sharing sharing() const { return sharing_; }
    void setSharing(Sharing sharing) { sharing_ = sharing; }
    /// As Assets::setPlace().
    void setPlace(Vec2 origin, std::shared_ptr<const Surroundings> surroundings);
    /// Takes back what it has changed of its project since that was last saved.
    void dropProjectChanges();

    /// Of its file, when that was last opened or saved here.
    [[nodiscard]] FileStamp fileStamp() const { return fileStamp_; }
    /// Whether something else has written the file since it was opened or saved here.
    [[nodiscard]] bool isFileChangedElsewhere() const;
    /// That version of its file may be saved over with no question.
    void acceptFile(FileStamp stamp) { fileStamp_ = stamp; }

    /// Starts an untitled scene with one layer and a temperate day.
    void reset();
    void take(Opened opened);
    /// Takes a later version of its own file, as a step that can be undone, and is then unmodified.
    void takeFromDisk(Opened opened);
    /// Another version of its scene, with its project as that is here.
    Scene asSeenHere(Scene other);
    /// Saves its project first. Throws an Error and leaves the document as it was.
    void saveAs(const QString& path);

    /// Reads an image or an effect afresh, and returns why that failed, or nothing.
    Message reloadAsset(Kind kind, const std::string& path);

    /// Reads the images and effects that another scene names, for edits that will bring them here.
    void loadAssetsOf(const Scene& other);

    /// Whether an edit to what a light takes from its preset changes the preset, and not the light.
    [[nodiscard]] bool editsPresets() const { return editsPresets_; }
    void setEditsPresets(bool on);

    void showStates(std::vector<StateLevel> levels);
    [[nodiscard]] const std::vector<StateLevel>& stateLevels() const { return levels_; }
    /// With one, edits to properties go into that state.
    [[nodiscard]] const std::optional<StateTarget>& stateTarget() const { return stateTarget_; }
    void setStateTarget(std::optional<StateTarget> target) { stateTarget_ = std::move(target); }

    [[nodiscard]] Id lastId() const { return lastId_; }
    Id newId() { return ++lastId_; }
    Gesture newGesture() { return Gesture(++lastGesture_); }
    /// Makes the edits, so that they can be undone. Edits that change nothing leave no step.
    void edit(const QString& label, Edits edits, Gesture gesture = Gesture::Single);
    /// Takes a scene that its map or its sheets have changed, as a step that can be undone.
    void follow(const QString& label, Scene updated);
    /// Takes back a gesture that is the latest step, leaving nothing to redo.
    void cancel(Gesture gesture);

signals:
    /// Layers or objects are about to come, go or move, or the whole scene is.
    void aboutToRestructure();
    void restructured(const std::vector<duskline::Id>& inserted);
    /// An undo or another scene is about to take away what a gesture may be working on.
    void interrupted();
    /// Another scene has taken this one's place.
    void replaced();
    /// After any change, of those kinds too.
    void changed();
    /// States have come, gone or moved on. The scene itself is as it was.
    void statesShown();
    /// A file that the scene names has been read. The scene itself is as it was.
    void assetsChanged();
    /// An edit may have changed which map and sheets it has, or what it holds of them.
    void sourcesChanged();
    /// Something for the status bar.
    void announced(const QString& message);
    void saved();
    /// It has another project now, or none.
    void projectChanged();
    void editsPresetsChanged();
    void filePathChanged(const QString& path);

private:
    friend class EditCommand;

    /// Returns the edits that take these back. They are made on the `commons` that they expect,
    /// which then become those that the result expects.
    Edits apply(const Edits& edits, Shared<Commons>& commons);
    Edits applyHere(const Edits& edits);
    /// With no step to undo: the level's own parts stay as they are.
    void rebase(const Shared<Commons>& commons);
    void findProject();
    void noteProjectSaved();
    void followLevel();
    void followProject();
    void layStatesAround();
    void setFilePath(const QString& path);

    EditableScene content_;
    std::optional<EditableScene> shown_; ///< While any state is on.
    StateOverlay overlay_;
    std::vector<StateLevel> levels_;
    std::optional<StateTarget> stateTarget_;
    Gesture building_ = Gesture::Single; ///< It has added something, which it goes on to shape.
    Assets assets_;
    std::shared_ptr<const Surroundings> around_; ///< With no states on them.
    std::shared_ptr<OpenProjects> projects_;
    std::shared_ptr<OpenProject> project_;
    QTimer projectSettle_;
    mutable std::optional<OwnParts> ownParts_;
    Sharing sharing_;
    int projectSavedStep_ = 0;
    QString filePath_;
    QString levelFile_;
    QString suggestedFile_;
    FileStamp fileStamp_;
    bool editsPresets_ = false;
    bool changing_ = false;
    bool isRebasing_ = false;
    Id lastId_ = 0;
    int lastGesture_ = 0;
    std::optional<int> uneditedStep_;
    QUndoStack undoStack_;
};

} // namespace duskline::editor
