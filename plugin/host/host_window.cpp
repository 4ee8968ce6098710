#include "plugin/host/host_window.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

#include <iostream>

namespace duskline::host {

HostWindow::HostWindow(EditorPlugin& plugin) : editor_(plugin.createEditor(this)) {
    setCentralWidget(editor_->widget());
    for (QMenu* menu : editor_->menus())
        menuBar()->addMenu(menu);
    QMenu* file = editor_->menus().front();
    file->addSeparator();
    file->addAction(tr("&Quit"), tr("Ctrl+Q"), this, &QWidget::close);
    connect(editor_->widget(), SIGNAL(modifiedChanged(bool)), SLOT(updateTitle()));
    connect(editor_->widget(), SIGNAL(filePathChanged(QString)), SLOT(updateTitle()));
    updateTitle();
    resize(QSize(1600, 940).boundedTo(screen()->availableSize() - QSize(16, 48)));
    editor_->widget()->setFocus();
}

void HostWindow::open(const QString& file) {
    if (QString error; !editor_->open(file, &error))
        showFailure(this, error);
}

void HostWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(editor_->confirmClose());
}

void HostWindow::updateTitle() {
    // Doubling keeps a "[*]" in a file's name from being read as Qt's mark for unsaved changes.
    const QString name = QFileInfo(editor_->filePath()).fileName().replace("[*]", "[*][*]");
    setWindowTitle(tr("%1[*] – Duskline").arg(name.isEmpty() ? tr("Untitled") : name));
    setWindowModified(editor_->isModified());
}

void showFailure(QWidget* parent, const QString& message) {
    std::cerr << message.toStdString() << '\n';
    QMessageBox box(QMessageBox::Warning, "Duskline", message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace duskline::host
