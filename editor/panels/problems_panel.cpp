#include "editor/panels/problems_panel.h"

#include "editor/commands/relink.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "editor/panels/note_list.h"
#include "editor/style/icons.h"
#include "frame/checks/asset_problems.h"

#include "editor/style/widgets.h"
#include <QBoxLayout>
#include <QDir>
#include <QPushButton>

namespace duskline::editor {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : workspace_(workspace), list_(new NoteList(tr("No problems"))),
      relink_(new QPushButton(tr("Relink…"))), update_(new QPushButton(tr("Update from the map"))) {
    list_->setObjectName("problems");
    list_->setAccessibleName(tr("Problems"));
    relink_->setObjectName("relink");
    relink_->setToolTip(
        tr("Show where the file is now. Others that are missing from the same folder follow."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(list_);
    column->addWidget(relink_);
    column->addWidget(update_);
    enableButtons();

    connect(list_, &QListWidget::currentRowChanged, this, &ProblemsPanel::enableButtons);
    connect(list_, &QListWidget::itemClicked, this, &ProblemsPanel::goToCurrent);
    connect(list_, &QListWidget::itemActivated, this, &ProblemsPanel::goToCurrent);
    connect(relink_, &QPushButton::clicked, this, &ProblemsPanel::relinkCurrent);
    connect(update_, &QPushButton::clicked, &workspace.sources, &SourceWatcher::update);

    checker_.setMaxThreadCount(1);
    // A check walks the whole scene, so it waits for a pause in the edits.
    settle_.setSingleShot(true);
    settle_.setInterval(300);
    connect(&settle_, &QTimer::timeout, this, &ProblemsPanel::recheck);
    connect(&workspace.document, &Document::changed, &settle_, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::assetsChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&workspace.sources, &SourceWatcher::problemsChanged, this, &ProblemsPanel::relist);
    connect(&workspace.document, &Document::replaced, this, [this] {
        urgent_ = 0;
        sceneProblems_.clear();
        ++latestCheck_;
        relist();
        // After the change that follows, which would have the scene checked a second time.
        QTimer::singleShot(0, this, &ProblemsPanel::recheck);
    });
}

void ProblemsPanel::setEffectProblems(const std::vector<Problem>& problems) {
    effectProblems_ = problems;
    settle_.start();
}

void ProblemsPanel::recheck() {
    settle_.stop();
    checker_.clear();
    checker_.start([this, number = ++latestCheck_, scene = workspace_.document.scene(),
                    assets = workspace_.document.assets()] {
        QMetaObject::invokeMethod(
            this,
            [this, number, found = allProblems(scene, assets)] {
                if (number != latestCheck_)
                    return;
                sceneProblems_ = found;
                relist();
            },
            Qt::QueuedConnection);
    });
}

void ProblemsPanel::relist() {
    std::vector<Problem> problems = workspace_.sources.problems();
    const std::size_t ofSources = problems.size();
    std::ranges::copy(effectProblems_, std::back_inserter(problems));
    std::ranges::copy(sceneProblems_, std::back_inserter(problems));
    const auto isError = [](const Problem& p) { return p.severity == Problem::Severity::Error; };
    std::stable_partition(problems.begin(), problems.end(), isError);
    const bool differs = messagesOf(problems) != messagesOf(problems_);
    problems_ = std::move(problems);
    if (differs) {
        constexpr std::size_t mostListed = 200;
        const QIcon error = icon("error", errorColor());
        const QIcon warning = icon("warning", accentColor());
        const QString folder = QFileInfo(workspace_.document.likelyFile()).path() + '/';
        list_->clear();
        for (const Problem& problem :
             std::span(problems_).first(std::min(problems_.size(), mostListed))) {
            auto* item = new QListWidgetItem(
                isError(problem) ? error : warning,
                messageText(problem.message)
                    .remove(QDir::isAbsolutePath(folder) && folder.size() > 2 ? folder : QString()),
                list_);
            item->setToolTip(plainToolTip(messageText(problem.message)));
        }
        list_->setCurrentRow(0, QItemSelectionModel::NoUpdate);
    }
    enableButtons();
    const auto errors = std::size_t(std::ranges::count_if(problems_, isError));
    emit counted(int(errors), int(problems_.size() - errors));
    if (std::exchange(urgent_, errors + ofSources) < errors + ofSources)
        emit attentionWanted();
}

const Problem* ProblemsPanel::current() const {
    const auto row = std::size_t(list_->currentRow());
    return row < problems_.size() ? &problems_[row] : nullptr;
}

void ProblemsPanel::enableButtons() {
    relink_->setVisible(current() != nullptr &&
                        canRelink(workspace_.document.scene(), current()->file));
    update_->setVisible(workspace_.sources.isBehind());
}

void ProblemsPanel::goToCurrent() {
    const Id owner = current() != nullptr ? current()->owner : sceneId;
    const bool exists = workspace_.content().index().find(owner).has_value();
    workspace_.selection.set(exists ? std::vector{owner} : std::vector<Id>());
    emit workspace_.viewing.revealWanted();
}

void ProblemsPanel::relinkCurrent() {
    const std::string missing = current()->file;
    const Kind kind = missing.ends_with(".effect") ? Kind::EffectPath : Kind::ImagePath;
    const QString folder = QFileInfo(workspace_.document.likelyFile()).path();
    const QString file = kind == Kind::ImagePath ? askForImages(this, folder, false).value(0)
                                                 : askForEffect(this, folder);
    if (!file.isEmpty())
        attempt(this, tr("The file cannot be used."),
                [&] { relink(workspace_, kind, missing, file); });
}

} // namespace duskline::editor
