#include "editor/dialogs/export_dialog.h"

#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace duskline::editor {

ExportTargets exportTargetsOf(const QString& file) {
    ExportTargets targets;
    for (const QVariant& entry : userSettings().value("exports").toMap().value(file).toList())
        targets.append({entry.toList().value(0).toString(), entry.toList().value(1).toBool(),
                        Engine(std::min<std::size_t>(entry.toList().value(2).toUInt(),
                                                     engineNames.size() - 1))});
    return targets;
}

void rememberExportTargets(const QString& file, const ExportTargets& targets) {
    QVariantList list;
    for (const ExportTarget& target : targets)
        list.append(QVariant(QVariantList{target.folder, target.isOn, int(target.engine)}));
    QVariantMap all = userSettings().value("exports").toMap();
    all[file] = list;
    userSettings().setValue("exports", all);
}

std::optional<ExportTarget> ExportDialog::askForTarget(QWidget* parent, const QString& file) {
    const QString folder = askForExportFolder(parent, QFileInfo(file).path());
    if (folder.isEmpty())
        return std::nullopt;
    const Engine engine = engineIn(toPath(folder));
    // There, the export would need the file's own name.
    const bool isOwn = engine == Engine::None && QDir(folder) == QFileInfo(file).dir();
    return ExportTarget{isOwn ? QDir(folder).filePath("export") : folder, true, engine};
}

QString ExportDialog::explanationOf(Engine engine) {
    switch (engine) {
    case Engine::Godot:
        return tr("Writes duskline/ and the add-on in addons/duskline/, and changes no file of a "
                  "project that is there. Any other folder becomes a project that runs. For a "
                  "platform that the add-on has no build for, bake the light into the project.");
    case Engine::Love:
        return tr("Writes levels/ and the Lua module in duskline/. A folder with no main.lua also "
                  "gets a game that runs.");
    case Engine::Web:
        return tr(
            "Writes levels/ and the JavaScript runtime in duskline/. A folder with no index.html "
            "of its own also gets a page that shows the level, from any web server.");
    default:
        return tr("Writes the scene and its images, for a game that links the runtime.");
    }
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
    auto* engine = new QComboBox;
    engine->setObjectName("exportEngine");
    engine->addItems({tr("The runtime, in C++ or C"), "Godot 4", "LÖVE", tr("The web")});
    auto* explanation = new QLabel;
    explanation->setWordWrap(true);
    explanation->setAlignment(Qt::AlignTop);
    explanation->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* form = new QFormLayout;
    form->addRow(tr("This folder is &for"), engine);
    form->addRow(explanation);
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
    column->insertLayout(2, form);
    resize(560, 320);

    const auto showEngine = [=, this] {
        const QListWidgetItem* item = list_->currentItem();
        engine->setEnabled(item != nullptr);
        engine->setCurrentIndex(item != nullptr ? item->data(Qt::UserRole).toInt() : 0);
        explanation->setText(explanationOf(Engine(engine->currentIndex())));
    };
    connect(list_, &QListWidget::currentItemChanged, this, showEngine);
    connect(engine, &QComboBox::activated, this, [=, this](int index) {
        list_->currentItem()->setData(Qt::UserRole, index);
        showEngine();
    });

    const auto enable = [=, this] {
        go->setEnabled(std::ranges::any_of(this->targets(), &ExportTarget::isOn));
        fewer->setEnabled(list_->count() > 0);
    };
    connect(list_, &QListWidget::itemChanged, this, enable);
    connect(more, &QPushButton::clicked, this, [=, this] {
        if (const auto target = askForTarget(this, file_);
            target &&
            std::ranges::count(this->targets(), target->folder, &ExportTarget::folder) == 0)
            add(*target);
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
    item->setData(Qt::UserRole, int(target.engine));
    list_->setCurrentItem(item);
}

ExportTargets ExportDialog::targets() const {
    ExportTargets all;
    for (int row = 0; row < list_->count(); ++row)
        all.append({QDir::fromNativeSeparators(list_->item(row)->text()),
                    list_->item(row)->checkState() == Qt::Checked,
                    Engine(list_->item(row)->data(Qt::UserRole).toInt())});
    return all;
}

} // namespace duskline::editor
