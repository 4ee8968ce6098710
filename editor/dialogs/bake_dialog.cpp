#include "editor/dialogs/bake_dialog.h"

#include "base/files.h"
#include "editor/app/own_programs.h"
#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/offscreen.h"
#include "exchange/export/engines.h"
#include "frame/checks/asset_problems.h"

#include <duskline/error.h>

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace duskline::editor {

namespace {

constexpr QSize previewSize(560, 315);

QLayout* sideBySide(QWidget* stretching, QWidget* beside) {
    auto* row = new QHBoxLayout;
    row->addWidget(stretching, 1);
    row->addWidget(beside);
    return row;
}

} // namespace

struct BakeDialog::Job {
    Progress progress;
    std::atomic<bool> isDone = false;
    Image picture;
    QString failure;
};

BakeDialog::BakeDialog(Workspace& workspace, const QString& sceneFile, QWidget* parent)
    : QDialog(parent), workspace_(workspace), sceneFile_(sceneFile), hours_(new QLineEdit),
      scale_(new QComboBox), bounce_(new QSlider(Qt::Horizontal)), folder_(new QLineEdit),
      preview_(new QLabel), summary_(new QLabel) {
    setObjectName("bakeDialog");
    setWindowTitle(tr("Bake light maps"));
    // What was chosen for this scene last time is most often wanted again.
    const QVariantList last = userSettings().value("bakes").toMap().value(sceneFile).toList();
    hours_->setText(last.value(0).toString());
    hours_->setPlaceholderText(tr("Chosen to follow the day, or type your own: 6, 12, dusk"));
    hours_->setToolTip(
        tr("Hours or moments, with commas between them. The game fades from one to the next."));
    scale_->addItem(tr("Full: matches the editor"), 1.0);
    scale_->addItem(tr("Half: a quarter of the memory"), 0.5);
    scale_->addItem(tr("Quarter: for soft light only"), 0.25);
    scale_->setCurrentIndex(last.value(1).toInt());
    bounce_->setRange(0, int(BakeOptions::bounces.max * 100));
    bounce_->setPageStep(25);
    bounce_->setValue(sceneBounce() > 0 ? sceneBounce() : last.value(2).toInt());
    bounce_->setToolTip(tr("A red wall tints the floor, and daylight spills round a doorway."));
    folder_->setText(
        last.value(3, QDir::toNativeSeparators(sceneFile_.dir().filePath("baked"))).toString());
    preview_->setObjectName("bakePreview");
    preview_->setFixedSize(previewSize);
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);
    summary_->setObjectName("bakeSummary");
    summary_->setWordWrap(true);
    for (QLabel* label : {preview_, summary_})
        label->setTextFormat(Qt::PlainText);

    auto* amount = new QLabel;
    amount->setMinimumWidth(amount->fontMetrics().horizontalAdvance("0000%"));
    auto* browse = new QPushButton(tr("Choose…"));
    browse->setAutoDefault(false);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    bake_ = buttons->addButton(tr("Bake"), QDialogButtonBox::AcceptRole);
    bake_->setObjectName("bake");
    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetFixedSize);
    const auto addRow = [&](const QString& name, const QString& label, QWidget* field,
                            auto* content) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        form->addRow(label, content);
    };
    form->addRow(preview_);
    addRow("bakeHours", tr("Hours"), hours_, hours_);
    addRow("bakeScale", tr("Resolution"), scale_, scale_);
    addRow("bakeBounce", tr("Bounced light"), bounce_, sideBySide(bounce_, amount));
    addRow("bakeFolder", tr("Folder"), folder_, sideBySide(folder_, browse));
    form->addRow(summary_);
    form->addRow(buttons);

    const auto showAmount = [=, this] {
        amount->setText(bounce_->value() == 0 ? tr("Off") : QString("%1%").arg(bounce_->value()));
    };
    showAmount();
    settle_.setSingleShot(true);
    connect(bounce_, &QSlider::valueChanged, this, [=, this] {
        showAmount();
        settle_.start(200);
    });
    connect(scale_, &QComboBox::currentIndexChanged, this, &BakeDialog::startPreview);
    connect(scale_, &QComboBox::currentIndexChanged, this, &BakeDialog::showSummary);
    connect(hours_, &QLineEdit::textChanged, this, &BakeDialog::showSummary);
    connect(folder_, &QLineEdit::textChanged, this, &BakeDialog::showSummary);
    connect(browse, &QPushButton::clicked, this, [this] {
        if (const QString chosen =
                QFileDialog::getExistingDirectory(this, windowTitle(), folder_->text());
            !chosen.isEmpty())
            folder_->setText(QDir::toNativeSeparators(chosen));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &BakeDialog::bake);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&settle_, &QTimer::timeout, this, &BakeDialog::startPreview);
    connect(&poll_, &QTimer::timeout, this, &BakeDialog::collectPreview);
    showSummary();
    startPreview();
}

BakeDialog::~BakeDialog() {
    job_->progress.cancel();
}

int BakeDialog::sceneBounce() const {
    const double own =
        workspace_.document.shown().environment.sky.bounce.at(workspace_.clock.hour());
    return int(std::lround(100 * std::min(own, BakeOptions::bounces.max)));
}

// Left where the scene has it, it follows the scene's keys.
std::optional<double> BakeDialog::chosenBounce() const {
    return bounce_->value() != sceneBounce() ? std::optional(bounce_->value() / 100.0)
                                             : std::nullopt;
}

BakeOptions BakeDialog::options() const {
    BakeOptions chosen;
    if (!hours_->text().trimmed().isEmpty())
        chosen.hours = parseHours(hours_->text().replace(u'，', ',').toStdString(),
                                  workspace_.document.shown().environment.moments);
    chosen.scale = scale_->currentData().toDouble();
    chosen.bounce = chosenBounce();
    return chosen;
}

std::filesystem::path BakeDialog::chosenFolder() const {
    return toPath(sceneFile_.dir().absoluteFilePath(folder_->text().trimmed()));
}

void BakeDialog::showSummary() {
    try {
        const BakeOptions chosen = options();
        const Vec2 texels = workspace_.document.shown().bounds().size() * chosen.scale;
        const bool isForGodot = engineIn(chosenFolder()) == Engine::Godot;
        summary_->setText(tr("Each hour is %1 × %2. The preview is of %3. Nothing moves in a "
                             "bake: no flicker, rain, snow or ripples, and no lamp or shadow that "
                             "follows the game. Hide the layers of things that move.")
                              .arg(std::lround(texels.x))
                              .arg(std::lround(texels.y))
                              .arg(clockText(workspace_.clock.hour())) +
                          '\n' +
                          (isForGodot ? tr("That is a Godot project: it also gets the node "
                                           "DusklineBakedLight, which plays the bake.")
                                      : tr("A readme and a shader go with it. For Godot, choose "
                                           "the project's folder.")));
        bake_->setEnabled(!folder_->text().trimmed().isEmpty());
    } catch (const Error&) {
        summary_->setText(tr("Give hours such as 6, 19:30 or dusk, with commas between them."));
        bake_->setEnabled(false);
    }
}

void BakeDialog::startPreview() {
    constexpr Vec2 largest{1280, 720};
    const Rect level = workspace_.document.shown().bounds();
    const Vec2 size{std::min(level.size().x, largest.x), std::min(level.size().y, largest.y)};
    const Vec2 wanted = workspace_.view.bounds().centre() - size / 2;
    const Vec2 corner{std::max(std::min(std::round(wanted.x), level.max.x - size.x), level.min.x),
                      std::max(std::min(std::round(wanted.y), level.max.y - size.y), level.min.y)};
    BakeOptions chosen;
    chosen.bounce = chosenBounce();
    const View view = viewOf({corner, corner + size},
                             std::max(int(size.x * scale_->currentData().toDouble()), 1));

    if (job_)
        job_->progress.cancel();
    job_ = std::make_shared<Job>();
    preview_->setEnabled(false);
    workspace_.workers.start([chosen, view, job = job_, hour = workspace_.clock.hour(),
                              scene = workspace_.document.shown(),
                              assets = workspace_.document.assets(), offscreen = Offscreen()] {
        try {
            offscreen.drawWith(scene, assets, [&](const DrawFrame& draw) {
                const auto goOn = [&](double) { job->progress.report(0, 1); };
                job->picture =
                    flattened(bakeTile({scene, assets, draw, goOn}, chosen, view, hour).blended());
            });
        } catch (const std::exception&) {
            job->failure = messageText(caughtMessage());
        }
        job->isDone = true;
    });
    poll_.start(40);
}

void BakeDialog::collectPreview() {
    if (!job_->isDone)
        return;
    poll_.stop();
    preview_->setEnabled(true);
    if (!job_->failure.isEmpty()) {
        preview_->setText(job_->failure);
        return;
    }
    QPixmap picture =
        QPixmap::fromImage(toQt(job_->picture)
                               .scaled(previewSize * devicePixelRatioF(), Qt::KeepAspectRatio,
                                       Qt::SmoothTransformation));
    picture.setDevicePixelRatio(devicePixelRatioF());
    preview_->setPixmap(picture);
}

void BakeDialog::bake() {
    QVariantMap remembered = userSettings().value("bakes").toMap();
    remembered[sceneFile_.filePath()] =
        QVariantList{hours_->text(), scale_->currentIndex(), bounce_->value(), folder_->text()};
    userSettings().setValue("bakes", remembered);

    const auto work = [chosen = options(), file = toPath(sceneFile_.filePath()),
                       folder = chosenFolder(), scene = workspace_.document.shown(),
                       assets = workspace_.document.assets(), offscreen = Offscreen(),
                       &turn = workspace_.outputTurn](Progress& progress, Replace replace) {
        const std::lock_guard lock(turn);
        validateAssets(scene, assets, file);
        const Engine engine = engineIn(folder) == Engine::Godot ? Engine::Godot : Engine::None;
        BakeResult result;
        offscreen.drawWith(scene, assets, [&](const DrawFrame& draw) {
            const auto report = [&](double share) {
                progress.report(std::size_t(share * 100), 100);
            };
            BakeOptions asked = chosen;
            asked.replace = replace;
            result =
                bakeScene({scene, assets, draw, report}, asked, file, levelsIn(folder, engine));
        });
        if (engine == Engine::Godot)
            writeGodotBakePlayer(folder, toPath(findOwnProgram("duskline")));
        else
            writeBakeNotes(folder);
        return fromPath(result.index);
    };
    attemptOutput(this, tr("The light was not baked."), [&](Replace replace) {
        if (const auto index = fromBackground(
                workspace_, this, tr("Baking…"),
                [work, replace](Progress& progress) { return work(progress, replace); })) {
            emit workspace_.document.announced(
                tr("Baked %1").arg(QDir::toNativeSeparators(*index)));
            accept();
        }
    });
}

} // namespace duskline::editor
