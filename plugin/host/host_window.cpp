#include "plugin/host/host_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QTabWidget>
#include <QTimer>

#include <iostream>

namespace duskline::host {

namespace {

QString nameOf(const Editor& editor) {
    return editor.likelyFilePath().isEmpty() ? HostWindow::tr("Untitled")
                                             : QFileInfo(editor.likelyFilePath()).fileName();
}

void addLanguages(QMenu& menu, QWidget* window) {
    auto* group = new QActionGroup(&menu);
    for (const auto& [locale, name] :
         {std::pair<QString, QString>("", HostWindow::tr("The system’s")),
          {"en_GB", "English"},
          {"zh_CN", "简体中文"}}) {
        QAction* action = group->addAction(menu.addAction(name, window, [window, chosen = locale] {
            hostSettings().setValue("language", chosen);
            QMessageBox::information(
                window, "Duskline",
                HostWindow::tr("The language changes when Duskline next starts."));
        }));
        action->setCheckable(true);
        action->setChecked(hostSettings().value("language").toString() == locale);
    }
}

} // namespace

HostWindow::HostWindow(EditorPlugin& plugin) : plugin_(plugin), tabs_(new QTabWidget) {
    tabs_->setDocumentMode(true);
    tabs_->setTabBarAutoHide(true);
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    setCentralWidget(tabs_);
    connect(tabs_, &QTabWidget::currentChanged, this, &HostWindow::showMenus);
    connect(tabs_, &QTabWidget::tabCloseRequested, this, &HostWindow::closeTab);
    if (!restoreGeometry(hostSettings().value("geometry").toByteArray()))
        resize(QSize(1600, 940).boundedTo(screen()->availableSize() - QSize(16, 48)));
    addEditor();
}

Editor* HostWindow::editorAt(int tab) const {
    return editors_.value(tabs_->widget(tab));
}

Editor* HostWindow::current() const {
    return editorAt(tabs_->currentIndex());
}

Editor* HostWindow::addEditor() {
    Editor* editor = plugin_.createEditor(tabs_);
    editors_[editor->widget()] = editor;
    editor->setEditorSource([this](const QString& file) { return editorFor(file); });
    addOwnActions(*editor);
    connect(editor->widget(), SIGNAL(modifiedChanged(bool)), SLOT(updateTitles()));
    connect(editor->widget(), SIGNAL(filePathChanged(QString)), SLOT(updateTitles()));
    tabs_->setCurrentIndex(tabs_->addTab(editor->widget(), {}));
    return editor;
}

void HostWindow::addOwnActions(Editor& editor) {
    QMenu* file = editor.menus().front();
    file->addSeparator();
    // Queued, since it deletes the menu.
    QAction* close = file->addAction(tr("&Close"), QKeySequence("Ctrl+W"));
    close->setAutoRepeat(false);
    connect(
        close, &QAction::triggered, this, [this] { closeTab(tabs_->currentIndex()); },
        Qt::QueuedConnection);
    file->addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close);
    QMenu* help = editor.menus().back();
    help->addAction(tr("&Welcome page and samples"), this, &HostWindow::showWelcome);
    addLanguages(*help->addMenu(tr("&Language")), this);
}

Editor* HostWindow::editorFor(const QString& file) {
    for (int tab = 0; tab < tabs_->count() && !file.isEmpty(); ++tab) {
        const Editor& editor = *editorAt(tab);
        if (QFileInfo::exists(file)
                ? QFileInfo(editor.filePath()) == QFileInfo(file)
                : editor.filePath().isEmpty() && editor.likelyFilePath() == file) {
            tabs_->setCurrentIndex(tab);
            return nullptr;
        }
    }
    return current()->likelyFilePath().isEmpty() && !current()->isModified() ? current()
                                                                             : addEditor();
}

void HostWindow::open(const QString& file) {
    Editor* home = editorFor(file);
    if (QString error; home != nullptr && !home->open(file, &error))
        showFailure(this, error);
}

void HostWindow::openAlso(const QString& file) {
    // What a dialog is waiting to do is meant for the scene that it came from.
    if (QApplication::activeModalWidget() != nullptr) {
        QTimer::singleShot(200, this, [=, this] { openAlso(file); });
        return;
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    activateWindow();
    if (!file.isEmpty())
        current()->openAsUser(file);
}

void HostWindow::showWelcome() {
    editorFor({})->showWelcome(QCoreApplication::applicationDirPath() +
                               "/" DUSKLINE_SAMPLES_FROM_BINDIR);
}

void HostWindow::closeTab(int tab) {
    if (QApplication::activeModalWidget() != nullptr)
        return; // That dialog may belong to the editor, which must outlive it.
    tabs_->setCurrentIndex(tab);
    Editor* closing = editorAt(tab);
    if (!closing->confirmClose())
        return;
    if (tabs_->count() == 1) {
        closing->newScene();
        showWelcome();
        return;
    }
    tabs_->removeTab(tab);
    editors_.remove(closing->widget());
    delete closing->widget();
}

void HostWindow::showMenus() {
    menuBar()->clear();
    if (current() == nullptr)
        return;
    for (QMenu* menu : current()->menus())
        menuBar()->addMenu(menu);
    current()->widget()->setFocus();
    updateTitles();
}

void HostWindow::closeEvent(QCloseEvent* event) {
    for (int tab = 0; tab < tabs_->count(); ++tab) {
        if (editorAt(tab)->isModified())
            tabs_->setCurrentIndex(tab);
        if (!editorAt(tab)->confirmClose()) {
            event->ignore();
            return;
        }
    }
    hostSettings().setValue("geometry", saveGeometry());
    disconnect(tabs_, nullptr, this, nullptr);
}

void HostWindow::updateTitles() {
    for (int tab = 0; tab < tabs_->count(); ++tab)
        tabs_->setTabText(tab, nameOf(*editorAt(tab)).replace('&', "&&") +
                                   (editorAt(tab)->isModified() ? "*" : ""));
    // Doubling keeps a "[*]" in a file's name from being read as Qt's mark for unsaved changes.
    setWindowTitle(nameOf(*current()).replace("[*]", "[*][*]") + "[*] – Duskline");
    setWindowModified(current()->isModified());
}

void showFailure(QWidget* parent, const QString& message) {
    std::cerr << message.toStdString() << '\n';
    QMessageBox box(QMessageBox::Warning, "Duskline", message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace duskline::host
