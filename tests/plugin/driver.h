#pragma once

#include "scene/model.h"
#include "tests/support/scratch.h"

#include <duskline/editor_plugin.h>
#include <duskline/world.h>

#include <QWidget>

#include <memory>

class QMimeData;

namespace duskline::test {

// The ids that a scene typed with none gives its objects.
constexpr Handle firstObject{1};
constexpr Handle secondObject{2};

/// The built plugin, loaded as a host would load it.
EditorPlugin& loadPlugin();
/// Starts with no recent files and no layout, and leaves the user's alone.
void keepSettingsIn(const Scratch& scratch);
Editor* createEditor(QWidget* parent);

/// An editor in a window, worked by mouse and keyboard alone.
class Driver : public Scratch {
public:
    Driver();

    /// Opens a scene of 400 by 300 at 100%. "art.png" is a picture of that size.
    void open(const QString& objects, const QString& settings = {});
    /// What the editor would save now, as a game would read it.
    World saved();
    Scene savedScene();
    /// In the frame, with no overlay.
    [[nodiscard]] QColor shownAt(QPointF scenePoint) const;
    /// The first in the panel, or nothing.
    [[nodiscard]] QString problemShown() const;

    template <class Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        auto* found = editor->widget()->findChild<Widget*>(name);
        if (found == nullptr)
            throw std::runtime_error("no widget is called " + name.toStdString());
        return found;
    }

    /// As a host would.
    void trigger(const QString& action) const;

    /// Where a scene point is in the viewport.
    [[nodiscard]] QPoint at(QPointF scenePoint) const;
    void click(QPointF scenePoint, Qt::KeyboardModifiers modifiers = {}) const;
    /// Presses at the first scene point and moves through the rest.
    void press(const QList<QPointF>& route) const;
    void drag(const QList<QPointF>& route, Qt::KeyboardModifiers modifiers = {}) const;
    static void dragIn(QWidget* widget, const QList<QPoint>& route,
                       Qt::KeyboardModifiers modifiers = {});
    void rightClick(QPointF scenePoint) const;
    static void openContextMenu(QWidget* widget, QPoint point);
    /// Clicks through the menu that is open.
    static void pick(const QStringList& entries);
    void drop(const QMimeData& data, QPointF scenePoint) const;
    void drop(const std::string& file, QPointF scenePoint) const;
    void scrub(double fromHour, double toHour) const;
    /// Replaces the text of an inspector row's box, and presses Return.
    void type(const QString& key, const QString& text, int box = 0) const;
    /// Picks an entry from a button's menu.
    void choose(const QString& button, const QString& entry) const;
    /// Sends a key to whatever has the focus.
    static void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// Has `answer` deal with the next modal dialog.
    void onDialog(std::function<void(QWidget& dialog)> answer) const;
    void answerFileDialog(const std::string& name) const;

    [[nodiscard]] int steps() const;

    std::unique_ptr<QWidget> window;
    Editor* editor;
    QWidget* viewport;
};

Image toImage(const QImage& picture);
void activate(QWidget& window);

} // namespace duskline::test
