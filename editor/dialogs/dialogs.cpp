#include "editor/dialogs/dialogs.h"

#include "editor/document/message_text.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QInputDialog>
#include <QListView>
#include <QMessageBox>
#include <QPushButton>

namespace duskline::editor {

namespace {

class DialogText {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

int showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text,
                QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, "Duskline", text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return box.exec();
}

bool askToReplace(QWidget* parent, const QString& otherScene) {
    QMessageBox box(QMessageBox::Warning, "Duskline",
                    DialogText::tr("That folder holds the output of another scene of this name, "
                                   "“%1”.\n\nTo keep both, cancel and choose another folder, or "
                                   "rename one of the scenes.")
                        .arg(otherScene),
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QAbstractButton* replace =
        box.addButton(DialogText::tr("Replace it"), QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

QString sceneFilter() {
    return DialogText::tr("Duskline scenes (*.dusk)");
}

QStringList chosenIn(QFileDialog& dialog) {
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles() : QStringList();
}

QString askForFile(QWidget* parent, const QString& title, const QString& folder,
                   const QString& filter) {
    QFileDialog dialog(parent, title, folder, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenIn(dialog).value(0);
}

} // namespace

bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::exception&) {
        showMessage(parent, QMessageBox::Warning, failure + "\n\n" + messageText(caughtMessage()),
                    QMessageBox::Ok);
        return false;
    }
}

bool attemptOutput(QWidget* parent, const QString& failure,
                   const std::function<void(Replace)>& work) {
    return attempt(parent, failure, [&] {
        try {
            work(Replace::OwnOutput);
        } catch (const OutputTaken& taken) {
            if (askToReplace(parent, QString::fromStdString(taken.owner)))
                work(Replace::AnyScenes);
        }
    });
}

SaveAnswer askToSave(QWidget* parent, const QString& sceneName) {
    const int button = showMessage(
        parent, QMessageBox::Question,
        DialogText::tr("Save the changes to “%1”? They are lost if you do not.").arg(sceneName),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (button == QMessageBox::Save)
        return SaveAnswer::Save;
    return button == QMessageBox::Discard ? SaveAnswer::Discard : SaveAnswer::Cancel;
}

bool askToOverwrite(QWidget* parent, const QString& sceneName) {
    return showMessage(parent, QMessageBox::Warning,
                       DialogText::tr(
                           "“%1” has been changed by another program. Save over those changes?\n\n"
                           "To keep both, cancel and use Save As.")
                           .arg(sceneName),
                       QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

QStringList askForImages(QWidget* parent, const QString& folder, bool several) {
    const QString images = "*.png *.jpg *.jpeg *.PNG *.JPG *.JPEG *.aseprite *.ase *.cube *.CUBE";
    QFileDialog dialog(
        parent, DialogText::tr("Choose an image"), folder,
        several ? DialogText::tr("Images and sprite sheets (%1)").arg(images + " *.plist *.json")
                : DialogText::tr("Images (%1)").arg(images));
    dialog.setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    return chosenIn(dialog);
}

QString askForEffect(QWidget* parent, const QString& folder) {
    return askForFile(parent, DialogText::tr("Choose an effect"), folder,
                      DialogText::tr("Duskline effects (*.effect)"));
}

QString askForSceneToOpen(QWidget* parent, const QString& folder) {
    return askForFile(
        parent, DialogText::tr("Open a scene or a map"), folder,
        DialogText::tr("Scenes, maps and worlds (%1)")
                .arg("*.dusk *.duskproject *.tmx *.tmj *.json *.ldtk *.world *.tiled-project") +
            ";;" + sceneFilter() + ";;" + DialogText::tr("All files (*)"));
}

QString askForScene(QWidget* parent, const QString& title, const QString& folder) {
    return askForFile(parent, title, folder, sceneFilter());
}

QString askForName(QWidget* parent, const QString& label, const QString& start) {
    return QInputDialog::getText(parent, "Duskline", label, QLineEdit::Normal, start).trimmed();
}

QString askWhereToSavePicture(QWidget* parent, const QString& suggestion, const QString& title) {
    const QString suffix = QFileInfo(suggestion).suffix();
    QFileDialog dialog(parent, title.isEmpty() ? DialogText::tr("Save the picture") : title,
                       suggestion, suffix.toUpper() + " (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return chosenIn(dialog).value(0);
}

QString askForMap(QWidget* parent, const QString& folder) {
    return askForFile(parent, DialogText::tr("Choose a map"), folder,
                      DialogText::tr("Tiled maps and LDtk projects (*.tmx *.tmj *.json *.ldtk)") +
                          ";;" + DialogText::tr("All files (*)"));
}

QString askForWorld(QWidget* parent, const QString& folder) {
    return askForFile(parent, DialogText::tr("Choose a world or a map"), folder,
                      DialogText::tr("Worlds and maps (%1)")
                          .arg("*.world *.tiled-project *.ldtk *.tmx *.tmj *.json"));
}

QString askForMapFolder(QWidget* parent, const QString& folder) {
    QFileDialog dialog(parent, DialogText::tr("Open a folder of maps"), folder);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenIn(dialog).value(0);
}

QString askForProject(QWidget* parent, const QString& suggestion) {
    QFileDialog dialog(parent, DialogText::tr("Name a new project, or choose one"), suggestion,
                       DialogText::tr("Duskline projects (*.duskproject)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite); // One that is there is added to.
    const QString file = chosenIn(dialog).value(0);
    return file.isEmpty() || file.endsWith(".duskproject", Qt::CaseInsensitive)
               ? file
               : file + ".duskproject";
}

QString askForChoice(QWidget* parent, const QString& title, const QString& question,
                     const QStringList& choices) {
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(question);
    dialog.setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog.setComboBoxItems(choices);
    if (auto* list = dialog.findChild<QListView*>({}, Qt::FindDirectChildrenOnly)) {
        list->setCurrentIndex(list->model()->index(0, 0));
        QObject::connect(list, &QListView::doubleClicked, &dialog, &QDialog::accept);
    }
    return dialog.exec() == QDialog::Accepted ? dialog.textValue() : QString();
}

QString askForLevel(QWidget* parent, const QStringList& levels) {
    return askForChoice(parent, DialogText::tr("Choose a level"),
                        DialogText::tr("The file has several levels."), levels);
}

void tellOfFailures(QWidget* parent, const QString& heading, const QStringList& failures) {
    constexpr qsizetype most = 8;
    if (!failures.isEmpty())
        showMessage(parent, QMessageBox::Warning,
                    heading + "\n\n" + failures.mid(0, most).join("\n\n") +
                        (failures.size() > most ? "\n\n…" : ""),
                    QMessageBox::Ok);
}

void tell(QWidget* parent, const QString& text) {
    showMessage(parent, QMessageBox::Information, text, QMessageBox::Ok);
}

QString askWhereToSave(QWidget* parent, const QString& suggestion) {
    QFileDialog dialog(parent, DialogText::tr("Save the scene"), suggestion, sceneFilter());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("dusk");
    QString file = chosenIn(dialog).value(0);
    if (file.isEmpty() || file.endsWith(".dusk", Qt::CaseInsensitive))
        return file;
    // Qt takes the "2" of "level 1.2" for an ending, and has asked about no file of the whole name.
    file += ".dusk";
    return QFileInfo::exists(file) ? askWhereToSave(parent, file) : file;
}

QString askForExportFolder(QWidget* parent, const QString& folder) {
    QFileDialog dialog(parent, DialogText::tr("Export to a folder of your game"), folder);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    dialog.setLabelText(QFileDialog::Accept, DialogText::tr("Export here"));
    return chosenIn(dialog).value(0);
}

} // namespace duskline::editor
