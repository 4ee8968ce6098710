#include "editor/panels/problem_bar.h"

#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "runtime/asset_problems.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace duskline::editor {

ProblemBar::ProblemBar(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), text_(new QLabel), next_(new QPushButton) {
    setObjectName("problems");
    setAutoFillBackground(true);
    text_->setTextFormat(Qt::PlainText);
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* select = new QPushButton(tr("Select"));
    QToolButton* close = iconButton("close", tr("Hide until something new is wrong"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 4, 4);
    row->addWidget(text_, 1);
    row->addWidget(select);
    row->addWidget(next_);
    row->addWidget(close);
    hide();

    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(next_, &QPushButton::clicked, this, [this] {
        current_ = (current_ + 1) % problems_.size();
        showCurrent();
    });
    connect(select, &QPushButton::clicked, this, [this] {
        const Id owner = problems_[current_].owner;
        const bool exists = workspace_.content().index().find(owner).has_value();
        workspace_.selection.set(exists ? std::vector{owner} : std::vector<Id>());
    });

    // A check walks the whole scene, so it waits for a pause in the edits.
    settle_.setSingleShot(true);
    settle_.setInterval(300);
    connect(&settle_, &QTimer::timeout, this, &ProblemBar::recheck);
    connect(&workspace.document, &Document::changed, &settle_, qOverload<>(&QTimer::start));
    connect(&workspace.document, &Document::assetsChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&workspace.sources, &SourceWatcher::problemsChanged, this, &ProblemBar::recheck);
    connect(&workspace.document, &Document::replaced, this, [this] {
        problems_.clear();
        recheck();
    });
}

void ProblemBar::setEffectProblems(const std::vector<Problem>& problems) {
    effectProblems_ = problems;
    settle_.start();
}

void ProblemBar::recheck() {
    const std::size_t countBefore = problems_.size();
    problems_ = allProblems(workspace_.document.scene(), workspace_.document.assets());
    problems_.insert(problems_.begin(), effectProblems_.begin(), effectProblems_.end());
    problems_.insert(problems_.begin(), workspace_.sources.problems().begin(),
                     workspace_.sources.problems().end());
    current_ = 0;
    if (problems_.empty()) {
        hide();
        return;
    }
    showCurrent();
    if (problems_.size() > countBefore)
        show();
}

void ProblemBar::showCurrent() {
    const Problem& problem = problems_[current_];
    text_->setText(toQt(problem.message));
    next_->setText(tr("%1 of %2: next").arg(current_ + 1).arg(problems_.size()));
    next_->setVisible(problems_.size() > 1);
    QPalette tinted;
    tinted.setColor(QPalette::Window, problem.severity == Problem::Severity::Error
                                          ? QColor(220, 60, 60, 80)
                                          : QColor(240, 170, 40, 60));
    setPalette(tinted);
}

} // namespace duskline::editor
