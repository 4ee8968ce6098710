#include "editor/window/dialogs.h"
#include "editor/window/file_flow.h"
#include "editor/window/settings.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace duskline::editor {

bool FileFlow::offerRecovery() {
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
            if (FileFlow* home = homeFor({})) {
                home->take(std::move(opened));
                hasRecovered = true;
                home->recovery_.keepNow();
                work.discard();
            }
        });
    }
    return hasRecovered;
}

} // namespace duskline::editor
