#include "editor/files/open_flow.h"

#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/files/map_flow.h"
#include "editor/files/map_scenes.h"
#include "editor/jobs/background.h"
#include "exchange/sync/linking.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>

namespace duskline::editor {

Opened readAsScene(const QString& path) {
    const SourceKind kind = kindOf(toPath(path));
    ImportLog log;
    if (kind == SourceKind::Map)
        return openMap(linkTo(toPath(path)));
    if (kind == SourceKind::SpriteSheet)
        return {sceneOfSheet(toPath(path), log),
                {},
                freeFileLike(QFileInfo(sceneFileFor(linkTo(toPath(path)))))};
    return Opened::fromFile(path);
}

OpenFlow* OpenFlow::homeFor(const QString& file) {
    context_.finishTyping();
    return findHome_ ? findHome_(file) : saving_.confirmClose() ? this : nullptr;
}

void OpenFlow::newScene() {
    if (OpenFlow* home = homeFor({}))
        home->workspace_.document.reset();
}

void OpenFlow::open() {
    if (const QString path = askForSceneToOpen(parent_, QFileInfo(context_.likelyFile()).path());
        !path.isEmpty())
        openFile(path);
}

void OpenFlow::take(Opened opened) {
    const bool isBareMap =
        opened.file.isEmpty() && opened.scene.map && opened.scene.presets.empty();
    if (!opened.file.isEmpty())
        rememberFile(opened.file);
    workspace_.document.take(std::move(opened));
    if (isBareMap)
        emit workspace_.document.announced(tr("Saving the map updates it here."));
}

void OpenFlow::openQuietly(const QString& path) {
    take(readAsScene(path));
}

void OpenFlow::openWith(const QString& path, const std::function<Opened()>& read) {
    std::optional<Opened> opened =
        fromBackground(workspace_, parent_, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                       [read](Progress&) { return read(); });
    if (OpenFlow* home = opened ? homeFor(opened->likelyFile()) : nullptr)
        home->take(std::move(opened).value());
}

void OpenFlow::openFile(const QString& path) {
    attempt(parent_, tr("The file cannot be opened."), [&] {
        if (kindOf(toPath(path)) != SourceKind::Map) {
            openWith(path, [path] { return readAsScene(path); });
        } else if (const std::optional<MapLink> link = askForLink(workspace_, parent_, path)) {
            rememberFile(path);
            openWith(path, [chosen = *link] { return openMap(chosen); });
        }
    });
}

void OpenFlow::openSample(const QString& path) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString copy = (documents.exists() ? documents : QDir::home())
                             .filePath(QFileInfo(path).completeBaseName() + ".dusk");
    attempt(parent_, tr("The file cannot be opened."), [&] {
        openWith(path, [=] {
            Opened sample = readAsScene(path);
            sample.file.clear();
            sample.suggestedFile = freeFileLike(QFileInfo(copy));
            return sample;
        });
    });
}

void OpenFlow::openAnotherLevel() {
    if (const std::optional<MapLink>& link = workspace_.document.scene().map)
        openFile(toQt(link->file));
}

bool OpenFlow::offerRecovery() {
    bool hasRecovered = false;
    for (const LostWork& work : LostWork::findIn(recoveryFolder())) {
        const QString file = work.likelyFile();
        QMessageBox box(
            QMessageBox::Question, "Duskline",
            tr("Duskline stopped before the changes to “%1” were saved. They were kept on %2.")
                .arg(file.isEmpty() ? tr("Untitled") : QFileInfo(file).fileName(),
                     QLocale().toString(work.written(), QLocale::ShortFormat)),
            QMessageBox::NoButton, parent_);
        box.setObjectName("recoveryOffer");
        box.setTextFormat(Qt::PlainText);
        QPushButton* recover = box.addButton(tr("Recover"), QMessageBox::AcceptRole);
        const QPushButton* discard = box.addButton(tr("Discard"), QMessageBox::DestructiveRole);
        box.addButton(tr("Ask next time"), QMessageBox::RejectRole);
        box.setDefaultButton(recover);
        box.exec();
        if (box.clickedButton() == discard)
            work.discard();
        if (box.clickedButton() != recover)
            continue;
        attempt(parent_, tr("The changes cannot be recovered."), [&] {
            Opened opened = work.read();
            // Even if its file is open already: that is another version.
            if (OpenFlow* home = homeFor({})) {
                home->take(std::move(opened));
                hasRecovered = true;
                home->saving_.recovery().keepNow();
                work.discard();
            }
        });
    }
    return hasRecovered;
}

} // namespace duskline::editor
