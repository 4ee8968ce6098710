#include "tests/plugin/driver.h"

#include "scene/scene_file.h"

#include <QApplication>
#include <QLineEdit>
#include <QListView>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPluginLoader>
#include <QSettings>
#include <QTest>
#include <QTimer>
#include <QUndoStack>
#include <QVBoxLayout>

namespace duskline::test {

EditorPlugin& loadPlugin() {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); // Those take no test's events.
    QPluginLoader loader(DUSKLINE_PLUGIN_FILE);
    auto* plugin = qobject_cast<EditorPlugin*>(loader.instance());
    if (plugin == nullptr)
        throw std::runtime_error(loader.errorString().toStdString());
    return *plugin;
}

void keepSettingsIn(const Scratch& scratch) {
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, scratch.qtPath("settings"));
    QSettings(QSettings::IniFormat, QSettings::UserScope, "Duskline", "editor").clear();
}

Editor* createEditor(QWidget* parent) {
    return loadPlugin().createEditor(parent);
}

void activate(QWidget& window) {
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        throw std::runtime_error("the window was not shown");
    // X ignores a request whose time is older than another program's taking of the focus.
    if (!QTest::qWaitFor([&] {
            window.activateWindow();
            // A dialog counts as active while its parent still has the focus.
            return QTest::qWaitFor(
                [&] { return QGuiApplication::focusWindow() == window.windowHandle(); }, 500);
        }))
        throw std::runtime_error("the window did not get the focus");
}

Image toImage(const QImage& picture) {
    const QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888);
    Image image(rgba.width(), rgba.height());
    std::copy_n(rgba.constBits(), image.rgba.size(), image.rgba.begin());
    return image;
}

Driver::Driver() : window(std::make_unique<QWidget>()) {
    keepSettingsIn(*this);
    editor = createEditor(window.get());
    viewport = find("viewport");
    (new QVBoxLayout(window.get()))->addWidget(editor->widget());
    window->resize(1241, 761);
    activate(*window);
    editor->widget()->setFocus();
    write("art.png", paint(400, 300, [](int x, int y) {
              return Rgba{80 + x * 2 / 5, 90 + y / 2, (x / 20 + y / 20) % 2 == 0 ? 220 : 120, 255};
          }));
}

void Driver::open(const QString& objects, const QString& settings) {
    write(
        "scene.dusk",
        sceneText(R"("size": [400, 300])" + (settings.isEmpty() ? "" : ", " + settings), objects));
    if (QString error; !editor->open(qtPath("scene.dusk"), &error))
        throw std::runtime_error(error.toStdString());
    QCoreApplication::processEvents();
    editor->lookAt({200, 150}, 1);
}

World Driver::saved() {
    if (QString error; !editor->saveAs(qtPath("scene.dusk"), &error))
        throw std::runtime_error(error.toStdString());
    return World(path("scene.dusk"), Load::DataOnly);
}

Scene Driver::savedScene() {
    saved();
    return loadScene(path("scene.dusk")).scene;
}

QColor Driver::shownAt(QPointF scenePoint) const {
    return editor->grabFrame().pixelColor(at(scenePoint) * viewport->devicePixelRatioF());
}

QString Driver::problemShown() const {
    const auto* list = find<QListWidget>("problems");
    return list->count() > 0 ? list->item(0)->text() : QString();
}

void Driver::trigger(const QString& action) const {
    const QList<QAction*> all = editor->editorActions();
    all.at(std::ranges::find(all, action, &QObject::objectName) - all.begin())->trigger();
}

QPoint Driver::at(QPointF scenePoint) const {
    const QRectF area = editor->visibleArea();
    return ((scenePoint - area.topLeft()) * (viewport->width() / area.width())).toPoint();
}

void Driver::click(QPointF scenePoint, Qt::KeyboardModifiers modifiers) const {
    viewport->setFocus();
    QTest::mouseClick(viewport, Qt::LeftButton, modifiers, at(scenePoint));
    QCoreApplication::processEvents();
}

void Driver::press(const QList<QPointF>& route) const {
    viewport->setFocus();
    QTest::mousePress(viewport, Qt::LeftButton, {}, at(route.front()));
    for (const QPointF point : route.mid(1))
        QTest::mouseMove(viewport, at(point));
}

void Driver::drag(const QList<QPointF>& route, Qt::KeyboardModifiers modifiers) const {
    viewport->setFocus();
    QList<QPoint> points;
    for (const QPointF point : route)
        points << at(point);
    dragIn(viewport, points, modifiers);
}

void Driver::dragIn(QWidget* widget, const QList<QPoint>& route, Qt::KeyboardModifiers modifiers) {
    QTest::mousePress(widget, Qt::LeftButton, modifiers, route.front());
    for (const QPoint point : route.mid(1)) { // QTest::mouseMove() takes no modifiers.
        QMouseEvent move(QEvent::MouseMove, point, widget->mapToGlobal(point), Qt::NoButton,
                         Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(widget, &move);
    }
    QTest::mouseRelease(widget, Qt::LeftButton, modifiers, route.back());
    QCoreApplication::processEvents();
}

void Driver::rightClick(QPointF scenePoint) const {
    QTest::mouseClick(viewport, Qt::RightButton, {}, at(scenePoint));
}

void Driver::openContextMenu(QWidget* widget, QPoint point) {
    QContextMenuEvent event(QContextMenuEvent::Mouse, point, widget->mapToGlobal(point));
    QCoreApplication::sendEvent(widget, &event);
}

void Driver::pick(const QStringList& entries) {
    for (const QString& entry : entries) {
        QMenu* menu = nullptr;
        QAction* found = nullptr;
        const auto isShown = [&] {
            menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>())
                if (action->text() == entry || action->iconText() == entry)
                    found = action;
            return found != nullptr;
        };
        if (!QTest::qWaitFor(isShown))
            throw std::runtime_error("no open menu has " + entry.toStdString());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(found).center());
    }
    QTest::qWait(1);
}

void Driver::drop(const std::string& file, QPointF scenePoint) const {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(qtPath(file))});
    drop(data, scenePoint);
}

void Driver::drop(const QMimeData& data, QPointF scenePoint) const {
    QDragEnterEvent enter(at(scenePoint), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport, &enter);
    QDropEvent release(at(scenePoint), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(viewport, &release);
    QTest::qWait(1);
}

void Driver::scrub(double fromHour, double toHour) const {
    QWidget* strip = find("dayStrip");
    const auto place = [&](double hour) {
        return QPoint(12 + int(std::lround((strip->width() - 24) * hour / 24)), 20);
    };
    QTest::mousePress(strip, Qt::LeftButton, {}, place(fromHour));
    QTest::mouseMove(strip, place((fromHour + toHour) / 2));
    QTest::mouseMove(strip, place(toHour));
    QTest::mouseRelease(strip, Qt::LeftButton, {}, place(toHour));
}

void Driver::type(const QString& key, const QString& text, int box) const {
    find(key)->findChildren<QLineEdit*>().at(box)->setFocus();
    // With no events in between, since a late change of the active window drops the selection.
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(QApplication::focusWidget(), text);
    Driver::key(Qt::Key_Return);
}

void Driver::choose(const QString& button, const QString& entry) const {
    find(button)->findChild<QMenu*>()->popup({});
    pick({entry});
}

void Driver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    QCoreApplication::processEvents();
}

void Driver::onDialog(std::function<void(QWidget& dialog)> answer) const {
    auto* poll = new QTimer(window.get());
    QObject::connect(poll, &QTimer::timeout,
                     [poll, open = QApplication::activeModalWidget(), answer = std::move(answer)] {
                         if (QWidget* dialog = QApplication::activeModalWidget();
                             dialog && dialog != open && !dialog->inherits("QProgressDialog")) {
                             poll->stop();
                             activate(*dialog);
                             answer(*dialog);
                         }
                     });
    poll->start(5);
}

void Driver::answerFileDialog(const std::string& name) const {
    onDialog([file = qtPath(name)](QWidget& dialog) {
        auto* line = dialog.findChild<QLineEdit*>("fileNameEdit");
        // A selected file wins over the name, unless the name is typed with the focus in its box.
        dialog.findChild<QListView*>("listView")->clearSelection();
        line->setText(file); // Key events cannot spell the folder's Chinese name.
        QTest::keyClick(line, Qt::Key_Return);
    });
}

int Driver::steps() const {
    return editor->undoStack()->index();
}

} // namespace duskline::test
