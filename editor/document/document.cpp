#include "editor/document/document.h"

#include "editor/document/edit_command.h"
#include "editor/document/preset_edits.h"
#include "editor/document/qt_values.h"
#include "exchange/project/level_list.h"
#include "resources/day_presets.h"
#include "scene/project/commons.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

#include <QFile>
#include <QScopedValueRollback>

namespace duskline::editor {

namespace {

std::vector<Id> idsInsertedBy(const Edits& edits) {
    std::vector<Id> ids;
    for (const Edit& edit : edits) {
        if (const auto* objects = std::get_if<InsertObjects>(&edit))
            for (const InsertObjects::Item& item : objects->items)
                ids.push_back(entityOf(item.object).id);
        else if (const auto* layer = std::get_if<InsertLayer>(&edit))
            ids.push_back(layer->layer.id);
    }
    return ids;
}

} // namespace

Opened::Opened(Scene content, QString path, QString suggestion, Assets pooled)
    : scene(std::move(content)), assets(std::move(pooled)), file(std::move(path)),
      suggestedFile(std::move(suggestion)), stamp(file) {
    assets.loadFor(scene);
}

Opened Opened::fromFile(const QString& path) {
    const FileStamp before(path);
    Opened opened(loadScene(toPath(path)).scene, QFileInfo(path).absoluteFilePath());
    opened.stamp = before;
    return opened;
}

Document::Document(std::shared_ptr<OpenProjects> projects)
    : projects_(projects ? std::move(projects) : std::make_shared<OpenProjects>()) {
    // A drag in another editor changes the project many times a second.
    projectSettle_.setSingleShot(true);
    projectSettle_.setInterval(100);
    connect(&projectSettle_, &QTimer::timeout, this, &Document::followProject);
    reset();
}

// A stack that is destroyed clears itself, and would tell views that are gone by then.
Document::~Document() {
    undoStack_.disconnect();
    if (project_) {
        project_->disconnect(this);
        project_->removeMember(this);
    }
}

void Document::reset() {
    constexpr double dusk = 19.75; // Dark enough for a first light to show, light enough to work.
    Scene scene = parseScene(embeddedDay("temperate.dusk"), "temperate.dusk").scene;
    scene.hour = dusk;
    scene.layers.emplace_back().name = tr("World").toStdString();
    makeIdsUnique(scene);
    take({std::move(scene), {}});
}

void Document::saveAs(const QString& path) {
    // First, so that no saved scene names what its project lacks.
    if (project_) {
        project_->save([&](ProjectData& project) {
            if (isWithinProject(toPath(path), toPath(project_->file())))
                addLevel(project, toPath(path), scene().bounds());
        });
        followProject();
    }
    saveScene(scene(), toPath(path));
    fileStamp_ = FileStamp(path);
    uneditedStep_ = undoStack_.index();
    undoStack_.setClean();
    setFilePath(path);
    emit saved();
}

void Document::take(Opened opened) {
    const QScopedValueRollback guard(changing_, true);
    emit interrupted();
    emit aboutToRestructure();
    overlay_ = {};
    shown_.reset();
    levels_.clear();
    stateTarget_.reset();
    if (project_ && isModified())
        emit project_->levelTouched(levelFile_);
    content_ = EditableScene(std::move(opened.scene));
    ownParts_.reset();
    assets_ = std::move(opened.assets);
    around_ = nullptr;
    projectSavedStep_ = 0;
    lastId_ = content_.index().highestId();
    emit restructured({});
    undoStack_.clear();
    uneditedStep_ = opened.isUnsaved ? std::nullopt : std::optional(0);
    if (opened.isUnsaved)
        undoStack_.resetClean();
    fileStamp_ = opened.stamp;
    const bool isRenamed =
        std::exchange(suggestedFile_, opened.suggestedFile) != opened.suggestedFile;
    if (isRenamed && filePath_.isEmpty() && opened.file.isEmpty())
        emit filePathChanged({});
    setFilePath(opened.file);
    findProject();
    if (project_ && project_->commons() && opened.projectChange)
        project_->change(opened.projectChange->first, opened.projectChange->second);
    followProject();
    emit replaced();
    emit changed();
}

void Document::takeFromDisk(Opened opened) {
    fileStamp_ = opened.stamp;
    opened.scene = asSeenHere(std::move(opened.scene));
    if (opened.scene != scene()) {
        edit(tr("Reload from the disk"), {ReplaceScene{Shared(std::move(opened.scene))}});
        emit announced(tr("Reloaded, since the file has changed on the disk"));
    }
    uneditedStep_ = undoStack_.index();
    undoStack_.setClean();
}

Scene Document::asSeenHere(Scene other) {
    if (!project_ || !other.project || other.project->file != scene().project.value().file)
        return other;
    project_->refresh(); // It is saved before its scenes are.
    followProject();
    return withCommons(std::move(other), commons());
}

void Document::findProject() {
    std::shared_ptr<OpenProject> found =
        scene().project ? projects_->open(toQt(scene().project.value().file)) : nullptr;
    if (found == project_)
        return;
    if (project_) {
        project_->disconnect(this);
        project_->disconnect(&undoStack_);
        project_->removeMember(this);
    }
    project_.swap(found); // Its views let go of the last one before that goes.
    if (project_) {
        project_->addMember(this, {[this] { return levelFile_; },
                                   [this] { return isModified() ? &scene() : nullptr; }});
        connect(project_.get(), &OpenProject::commonsChanged, this,
                [this] { projectSettle_.start(); });
        connect(project_.get(), &OpenProject::commonsSaved, this, &Document::noteProjectSaved);
        connect(project_.get(), &OpenProject::levelsChanged, this, &Document::followLevel,
                Qt::QueuedConnection);
        // The editor now holds the only good copy, so closing asks.
        connect(project_.get(), &OpenProject::lost, &undoStack_, &QUndoStack::resetClean);
        connect(project_.get(), &OpenProject::announced, this, &Document::announced);
    }
    emit projectChanged();
}

void Document::noteProjectSaved() {
    projectSavedStep_ = undoStack_.index();
    if (!isModified() || filePath_.isEmpty())
        return;
    // Its edits may all have been to the project.
    followProject();
    if (QFile file(filePath_);
        file.open(QIODevice::ReadOnly) &&
        file.readAll().toStdString() == formatScene(scene(), toPath(filePath_))) {
        uneditedStep_ = undoStack_.index();
        undoStack_.setClean();
    }
}

void Document::followLevel() {
    if (level() == nullptr || relinked(scene().map, *level()) == scene().map)
        return;
    Scene moved = scene();
    moved.map = relinked(scene().map, *level());
    follow(tr("Follow the map to its new name"), std::move(moved));
}

void Document::followProject() {
    projectSettle_.stop();
    if (project_ && project_->commons())
        rebase(project_->commons());
}

void Document::rebase(const Shared<Commons>& commons) {
    if (!commons || !scene().project || commons == this->commons())
        return;
    const QScopedValueRollback guard(changing_, true);
    const QScopedValueRollback rebasing(isRebasing_, true);
    applyHere({ReplaceScene{Shared(withCommons(scene(), commons))}});
}

const LevelEntry* Document::level() const {
    return project_ && project_->commons()
               ? project_->saved().levelOfScene(levelFile_.toStdString())
               : nullptr;
}

const OwnParts& Document::ownParts() const {
    return ownParts_ ? *ownParts_ : ownParts_.emplace(ownPartsOf(scene()));
}

void Document::dropProjectChanges() {
    if (project_ && project_->isModified())
        undoStack_.setIndex(std::min(projectSavedStep_, undoStack_.count()));
}

void Document::setPlace(Vec2 origin, std::shared_ptr<const Surroundings> surroundings) {
    if (!surroundings && !around_)
        return;
    around_ = std::move(surroundings);
    assets_.setPlace(origin, around_);
    layStatesAround();
    emit assetsChanged();
}

void Document::layStatesAround() {
    if (!around_)
        return;
    assets_.setPlace(assets_.origin(), around_);
    assets_ = withStatesAround(std::move(assets_), levels_);
}

Message Document::reloadAsset(Kind kind, const std::string& path) {
    Message error = assets_.reload(kind, path);
    emit assetsChanged();
    return error;
}

void Document::loadAssetsOf(const Scene& other) {
    forEachPath(other, [&](Id, ConstRecord, const Property& row, const std::string& path) {
        if (assets_.picture(path) == nullptr && assets_.effect(path) == nullptr)
            assets_.reload(row.kind, path);
    });
    emit assetsChanged();
}

void Document::setEditsPresets(bool on) {
    if (std::exchange(editsPresets_, on) != on)
        emit editsPresetsChanged();
}

void Document::showStates(std::vector<StateLevel> levels) {
    if (levels == levels_)
        return;
    levels_ = std::move(levels);
    if (levels_.empty()) {
        overlay_ = {};
        shown_.reset();
    } else {
        if (!shown_)
            shown_ = content_;
        overlay_.lay(shown_->sceneToLayOn(), levels_);
    }
    layStatesAround();
    emit statesShown();
}

bool Document::isFileChangedElsewhere() const {
    return QFileInfo::exists(filePath_) && FileStamp(filePath_) != fileStamp_;
}

void Document::setFilePath(const QString& path) {
    const QString absolute = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    levelFile_ = path.isEmpty() ? path : fromPath(withLinksFollowed(toPath(path)));
    if (std::exchange(filePath_, absolute) != absolute)
        emit filePathChanged(filePath_);
}

void Document::edit(const QString& label, Edits edits, Gesture gesture) {
    // A field that loses the focus because of a change must not push from inside that command.
    if (changing_)
        return;
    if (!std::ranges::all_of(edits,
                             [](const Edit& e) { return std::holds_alternative<SetValue>(e); })) {
        building_ = gesture;
    } else if (stateTarget_ && (gesture == Gesture::Single || gesture != building_)) {
        std::erase_if(edits, [&](const Edit& e) { return content().holds(e); });
        edits = intoState(content_, *stateTarget_, edits);
    }
    if (std::ranges::all_of(edits, [&](const Edit& e) { return content_.holds(e); }))
        return;
    if (!keepRulesApart(content_, edits)) {
        emit announced(tr("That layer holds the project’s rules, and stays as it is"));
        return;
    }
    edits = withProjectEdit(content_, keepingLinks(content_, std::move(edits), editsPresets_),
                            sharing_);
    projectSavedStep_ = std::min(projectSavedStep_, undoStack_.index());
    const Shared<Commons> before = commons();
    undoStack_.push(new EditCommand(*this, label, std::move(edits), gesture));
    if (before && commons() && commons()->rules.size() < before->rules.size())
        emit announced(
            tr("The rule is gone from all levels. To switch one off here alone, hide it."));
    if (uneditedStep_ >= undoStack_.index())
        uneditedStep_.reset(); // That step has been replaced, or merged with this.
}

void Document::follow(const QString& label, Scene updated) {
    const bool isUnedited = !hasOwnEdits();
    edit(label, {ReplaceScene{Shared(std::move(updated))}});
    if (isUnedited)
        uneditedStep_ = undoStack_.index();
}

void Document::cancel(Gesture gesture) {
    const QUndoCommand* latest = undoStack_.command(undoStack_.index() - 1);
    if (latest == nullptr || gesture == Gesture::Single || latest->id() != int(gesture))
        return;
    // The stack deletes an obsolete command in place of undoing it.
    auto* command = const_cast<QUndoCommand*>(latest);
    command->undo();
    command->setObsolete(true);
    undoStack_.undo();
}

Edits Document::apply(const Edits& edits, Shared<Commons>& commons) {
    rebase(commons);
    const Shared<Commons> before = this->commons();
    const std::shared_ptr<OpenProject> project = project_;
    Edits inverse = applyHere(edits);
    commons = this->commons();
    if (!project_ || !scene().project || std::ranges::any_of(edits, restructures))
        findProject();
    if (project_ && project_ == project && before && commons && before != commons)
        project_->change(before, commons);
    followProject();
    if (project_)
        emit project_->levelTouched(levelFile_);
    return inverse;
}

Edits Document::applyHere(const Edits& edits) {
    const QScopedValueRollback guard(changing_, true);
    const bool structural = std::any_of(edits.begin(), edits.end(), restructures);
    const bool isWhole = std::ranges::any_of(
        edits, [](const Edit& e) { return std::holds_alternative<ReplaceScene>(e); });
    if (isWhole)
        emit interrupted();
    if (structural)
        emit aboutToRestructure();
    Edits inverse;
    inverse.reserve(edits.size());
    for (const Edit& edit : edits)
        inverse.push_back(content_.apply(edit));
    std::reverse(inverse.begin(), inverse.end());
    ownParts_.reset();
    if (shown_) {
        overlay_.release();
        for (const Edit& edit : edits)
            shown_->apply(edit);
        overlay_.lay(shown_->sceneToLayOn(), levels_);
    }
    if (isWhole) {
        assets_.loadFor(scene());
        lastId_ = std::max(lastId_, content_.index().highestId());
    }
    if (structural)
        emit restructured(idsInsertedBy(edits));
    emit changed();
    if (isWhole) {
        emit assetsChanged();
        if (!isRebasing_)
            emit sourcesChanged();
    }
    return inverse;
}

} // namespace duskline::editor
