#include "editor/dialogs/export_dialog.h"

#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace duskline::editor {

ExportTargets exportTargetsOf(const QString& file) {
    ExportTargets targets;
    for (const QVariant& entry : userSettings().value("exports").toMap().value(file).toList())
        targets.append({entry.toList().value(0).toString(), entry.toList().value(1).toBool()});
    return targets;
}

void rememberExportTargets(const QString& file, const ExportTargets& targets) {
    QVariantList list;
    for (const ExportTarget& target : targets)
        list.append(QVariant(QVariantList{target.folder, target.isOn}));
    QVariantMap all = userSettings().value("exports").toMap();
    all[file] = list;
    userSettings().setValue("exports", all);
}

QString ExportDialog::askForTarget(QWidget* parent, const QString& file) {
    const QString folder = askForExportFolder(parent, QFileInfo(file).path());
    // There, the export would need the file's own name.
    return !folder.isEmpty() && QDir(folder) == QFileInfo(file).dir()
               ? QDir(folder).filePath("export")
               : folder;
}

ExportDialog::ExportDialog(QString file, const ExportTargets& targets, QWidget* parent)
    : QDialog(parent), file_(std::move(file)), list_(new QListWidget) {
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    auto* title = new QLabel(tr("Export “%1” to these folders:").arg(QFileInfo(file_).fileName()));
    title->setTextFormat(Qt::PlainText);
    list_->setObjectName("exportTargets");
    list_->setAccessibleName(tr("Folders"));
    list_->setTextElideMode(Qt::ElideLeft);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* hint = new QLabel(tr("Next time, F7 does this with no question."));
    hint->setForegroundRole(QPalette::PlaceholderText);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* go = buttons->addButton(tr("Export"), QDialogButtonBox::AcceptRole);
    QPushButton* more = buttons->addButton(tr("Add a folder…"), QDialogButtonBox::ResetRole);
    QPushButton* fewer = buttons->addButton(tr("Remove"), QDialogButtonBox::ResetRole);
    more->setObjectName("addTarget");
    go->setDefault(true);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{title, list_, hint, buttons})
        column->addWidget(part);
    resize(560, 240);

    const auto enable = [=, this] {
        go->setEnabled(std::ranges::any_of(this->targets(), &ExportTarget::isOn));
        fewer->setEnabled(list_->count() > 0);
    };
    connect(list_, &QListWidget::itemChanged, this, enable);
    connect(more, &QPushButton::clicked, this, [=, this] {
        if (const QString folder = askForTarget(this, file_);
            !folder.isEmpty() &&
            std::ranges::count(this->targets(), folder, &ExportTarget::folder) == 0)
            add({folder});
        go->setFocus();
    });
    connect(fewer, &QPushButton::clicked, this, [=, this] {
        delete list_->currentItem();
        enable();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    for (const ExportTarget& target : targets)
        add(target);
    go->setFocus();
}

void ExportDialog::add(const ExportTarget& target) {
    auto* item = new QListWidgetItem(QDir::toNativeSeparators(target.folder), list_);
    item->setCheckState(target.isOn ? Qt::Checked : Qt::Unchecked);
    list_->setCurrentItem(item);
}

ExportTargets ExportDialog::targets() const {
    ExportTargets all;
    for (int row = 0; row < list_->count(); ++row)
        all.append({QDir::fromNativeSeparators(list_->item(row)->text()),
                    list_->item(row)->checkState() == Qt::Checked});
    return all;
}

} // namespace duskline::editor
