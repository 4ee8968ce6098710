#pragma once

#include <QImage>
#include <QList>
#include <QRectF>
#include <QString>
#include <QtPlugin>

#include <functional>

class QAction;
class QMenu;
class QUndoStack;
class QWidget;

namespace duskline {

/// One editor with one scene. Its widget owns it: deleting the widget deletes both.
class Editor {
public:
    /// The widget to lay out, and the sender of the signals below.
    virtual QWidget* widget() = 0;

    // These four never ask the user anything: call confirmClose() first where work could be lost.
    // On failure they return false, say why in `error`, and leave the scene as it was.
    virtual void newScene() = 0;
    /// A scene, a Tiled map, a sprite sheet, or an LDtk project at its first level.
    virtual bool open(const QString& file, QString* error) = 0;
    virtual bool saveAs(const QString& file, QString* error) = 0;
    virtual bool exportTo(const QString& folder, QString* error) = 0;

    /// Opens a file as the Open action does: with its questions, its progress and its messages.
    virtual void openAsUser(const QString& file) = 0;
    /// For a host with several editors. `source` gives the one that is to take a file which the
    /// user opens or, for an empty name, a new scene. That editor's scene is replaced with no
    /// question. It gives null if the file is open already. Without a source, this editor takes
    /// them all.
    virtual void setEditorSource(std::function<Editor*(const QString& file)> source) = 0;
    /// Covers the editor with recent files and samples, until there is something to work on.
    virtual void showWelcome(const QString& samplesFolder) = 0;

    /// Saves as the Save action does, asking for a file if need be. False if nothing was saved.
    virtual bool save() = 0;
    /// Offers to save unsaved changes. False if the user would rather keep the scene open.
    virtual bool confirmClose() = 0;

    /// Call once at the start, with the window shown. It asks about the work of each editor that
    /// stopped before that was saved, and is true if any is recovered.
    virtual bool offerRecovery() = 0;

    /// Absolute, or empty for a scene that has never been saved.
    [[nodiscard]] virtual QString filePath() const = 0;
    /// That or, for a scene from a map or a sample, the file that Save will offer.
    [[nodiscard]] virtual QString likelyFilePath() const = 0;
    [[nodiscard]] virtual bool isModified() const = 0;
    virtual QUndoStack* undoStack() = 0;

    /// Every action, each with an object name such as "save". Their shortcuts work while the focus
    /// is in the widget.
    [[nodiscard]] virtual QList<QAction*> editorActions() const = 0;
    /// The same actions as menus, from File to Help, for a host's menu bar.
    [[nodiscard]] virtual QList<QMenu*> menus() const = 0;

    /// The hour of the preview, which is no part of the scene.
    [[nodiscard]] virtual double hour() const = 0;
    virtual void setHour(double hour) = 0;
    /// The part of the scene that the viewport shows.
    [[nodiscard]] virtual QRectF visibleArea() const = 0;
    /// `zoom` is in logical pixels per scene unit.
    virtual void lookAt(QPointF centre, double zoom) = 0;
    /// What the viewport shows, in device pixels, with no icons or handles.
    virtual QImage grabFrame() = 0;

    // Signals of widget(). Connect to them by name: SIGNAL(modifiedChanged(bool)).
    virtual void modifiedChanged(bool modified) = 0;
    virtual void filePathChanged(const QString& file) = 0;
    virtual void sceneChanged() = 0;
    virtual void hourChanged(double hour) = 0;
    virtual void exported(const QString& sceneFile) = 0;

protected:
    virtual ~Editor() = default;
};

/// What the plugin's root object offers. Keep the plugin loaded while any editor lives.
class EditorPlugin {
public:
    virtual ~EditorPlugin() = default;

    /// A new editor with a new scene. Any number can live side by side.
    virtual Editor* createEditor(QWidget* parent) = 0;
};

} // namespace duskline

// The number changes whenever either class above does.
#define DUSKLINE_EDITOR_PLUGIN_IID "org.duskline.EditorPlugin/1"
Q_DECLARE_INTERFACE(duskline::EditorPlugin, DUSKLINE_EDITOR_PLUGIN_IID)
