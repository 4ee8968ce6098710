#include "editor/files/game_runner.h"

#include "editor/app/own_programs.h"
#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/files/tied_process.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace duskline::editor {

namespace {

QString ownGame() {
    return userSettings().value("game").toString();
}

} // namespace

GameRunner::GameRunner(Workspace& workspace, QWidget* dialogParent)
    : workspace_(workspace), parent_(dialogParent),
      copier_(workspace.document, std::chrono::milliseconds(150), SceneCopier::Project::WrittenIn) {
    game_.setStandardOutputFile(QProcess::nullDevice());
    tieToEditor(game_);
    connect(&workspace.document, &Document::changed, this, [this] {
        if (game_.state() != QProcess::NotRunning)
            copier_.copySoon(copy());
    });
    connect(&workspace.document, &Document::replaced, this, &GameRunner::stop);
    connect(&copier_, &SceneCopier::failed, this, [this](const QString& cause) {
        emit workspace_.document.announced(tr("The game cannot be updated: %1").arg(cause));
    });
    connect(&game_, &QProcess::readyReadStandardError, this,
            [this] { lastWords_ = (lastWords_ + game_.readAllStandardError()).right(1000); });
    connect(&game_, &QProcess::finished, this, [this](int status, QProcess::ExitStatus how) {
        reportEnd(how == QProcess::CrashExit ? -1 : status);
    });
}

GameRunner::~GameRunner() {
    stop();
}

void GameRunner::stop() {
    const QSignalBlocker unreported(game_);
    copier_.stop();
    game_.kill();
    game_.waitForFinished();
}

void GameRunner::reportEnd(int status) {
    if (status != 0)
        tell(parent_, tr("The game has stopped with an error.") + "\n\n" +
                          QString::fromUtf8(lastWords_).trimmed().remove(copy() + ": "));
}

void GameRunner::run() {
    stop();
    const QString program = ownGame().isEmpty() ? findOwnProgram("duskline-lantern") : ownGame();
    if (program.isEmpty()) {
        tell(parent_,
             tr("The example game, duskline-lantern, is not installed beside this program or on "
                "the PATH. Name it, or your own game, with File > Choose the game."));
        return;
    }
    attempt(parent_, tr("The game cannot be started."), [&] {
        if (!folder_.emplace().isValid())
            throw std::runtime_error(folder_->errorString().toStdString());
        copier_.copyNow(copy());
        lastWords_.clear();
        game_.setWorkingDirectory(QFileInfo(program).path());
        game_.start(program, {copy(), "--hour", QString::number(workspace_.clock.hour(), 'f', 4)});
        if (!game_.waitForStarted())
            throw std::runtime_error((program + ": " + game_.errorString()).toStdString());
        emit workspace_.document.announced(
            tr("The game is running. Your edits show there as you make them."));
    });
}

void GameRunner::chooseGame() {
    QMessageBox box(
        QMessageBox::Question, "Duskline",
        tr("F5 runs %1.\n\nA game of your own is given a scene file, --hour and the hour.")
            .arg(ownGame().isEmpty() ? tr("the example game")
                                     : QDir::toNativeSeparators(ownGame())),
        QMessageBox::Cancel, parent_);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* own = box.addButton(tr("Choose a program…"), QMessageBox::AcceptRole);
    const QPushButton* example = box.addButton(tr("Use the example"), QMessageBox::ActionRole);
    box.exec();
    if (box.clickedButton() == example)
        userSettings().remove("game");
    else if (const QString program =
                 box.clickedButton() == own
                     ? QFileDialog::getOpenFileName(parent_, tr("Choose the game"), ownGame())
                     : "";
             !program.isEmpty())
        userSettings().setValue("game", program);
}

} // namespace duskline::editor
