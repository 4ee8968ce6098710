#include "editor/project/level_panel.h"

#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/widgets.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QVBoxLayout>

namespace duskline::editor {

namespace {

constexpr QSize levelIconSize(72, 44);
constexpr int pictureKeyRole = Qt::UserRole;

QIcon levelIconOf(const QImage& picture, double density) {
    QPixmap canvas(levelIconSize * density);
    canvas.fill(outsideColor());
    if (!picture.isNull()) {
        const QImage shrunk =
            picture.scaled(canvas.size(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
        QPainter(&canvas).drawImage(canvas.rect().center() - shrunk.rect().center(), shrunk);
    }
    canvas.setDevicePixelRatio(density);
    QIcon made(canvas);
    made.addPixmap(canvas, QIcon::Selected);
    return made;
}

} // namespace

LevelPanel::LevelPanel(Workspace& workspace)
    : workspace_(workspace), list_(new QListWidget), status_(new QLabel) {
    list_->setObjectName("levels");
    list_->setAccessibleName(tr("Levels"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setIconSize(levelIconSize);
    list_->setUniformItemSizes(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list_->setContextMenuPolicy(Qt::CustomContextMenu);
    status_->setObjectName("levelStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setMargin(4);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setForegroundRole(QPalette::PlaceholderText);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(list_);
    column->addWidget(status_);

    // While the day is scrubbed or played, the viewport needs the processor more.
    settle_.setSingleShot(true);
    settle_.setInterval(250);
    repaint_.setSingleShot(true);
    repaint_.setInterval(100);
    connect(&settle_, &QTimer::timeout, this, &LevelPanel::wish);
    connect(&repaint_, &QTimer::timeout, this, &LevelPanel::refresh);
    connect(&project_, &ProjectView::wishesWanted, &settle_, qOverload<>(&QTimer::start));
    connect(list_->verticalScrollBar(), &QScrollBar::valueChanged, &settle_,
            qOverload<>(&QTimer::start));
    connect(&project_, &ProjectView::levelsChanged, this, &LevelPanel::relist);
    connect(&project_, &ProjectView::repaintWanted, this, [this] {
        if (!repaint_.isActive())
            repaint_.start();
    });
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) {
        emit levelWanted(toQt(project_.levels()[std::size_t(index.row())].scene));
    });
    connect(list_, &QWidget::customContextMenuRequested, this, &LevelPanel::showMenu);
}

QWidget* LevelPanel::list() const {
    return list_;
}

void LevelPanel::setFilter(const QString& words) {
    filter_ = words.trimmed();
    relist();
}

void LevelPanel::relist() {
    const auto count = int(project_.levels().size());
    while (list_->count() > count)
        delete list_->takeItem(list_->count() - 1);
    while (list_->count() < count)
        new QListWidgetItem(list_);
    for (int row = 0; row < count; ++row)
        list_->setRowHidden(
            row,
            !toQt(project_.levels()[std::size_t(row)].name).contains(filter_, Qt::CaseInsensitive));
    refresh();
    settle_.start();
}

void LevelPanel::describe(QListWidgetItem& item, const LevelEntry& level) {
    constexpr qsizetype mostTold = 8;
    const QStringList problems = level.isGone ? QStringList() : project_.problemsOf(level);
    const bool hasError = !problems.isEmpty() && project_.hasError(level);
    const QString note =
        level.isGone ? tr("Its map is gone")
        : problems.isEmpty()
            ? QString("%1 × %2").arg(level.bounds.size().x).arg(level.bounds.size().y)
        : hasError ? tr("Problems: %1").arg(problems.size())
                   : tr("Warnings: %1").arg(problems.size());
    item.setText(toQt(level.name) + '\n' +
                 (level.bounds.isEmpty() && problems.isEmpty() ? "…" : note));
    item.setToolTip(plainToolTip(problems.isEmpty() ? tr("Double-click to edit it.")
                                                    : problems.mid(0, mostTold).join('\n')));
    item.setForeground(level.isGone         ? palette().placeholderText()
                       : hasError           ? QBrush(errorColor())
                       : problems.isEmpty() ? palette().text()
                                            : QBrush(accentColor()));
    QFont weight = font();
    weight.setBold(project_.isCurrent(level));
    item.setFont(weight);
    const QImage& picture = project_.pictureOf(level).overview.picture;
    if (item.data(pictureKeyRole) != picture.cacheKey()) {
        item.setData(pictureKeyRole, picture.cacheKey());
        item.setIcon(levelIconOf(picture, devicePixelRatioF()));
    }
}

void LevelPanel::refresh() {
    const std::span<const LevelEntry> levels = project_.levels();
    for (int row = 0; row < list_->count() && std::size_t(row) < levels.size(); ++row)
        describe(*list_->item(row), levels[std::size_t(row)]);
    const LevelFollower* follower = project_.follower();
    if (follower == nullptr)
        return;
    const auto troubled = std::ranges::count_if(levels, [&](const LevelEntry& level) {
        return !level.isGone && !project_.problemsOf(level).isEmpty();
    });
    status_->setText(!follower->activity().isEmpty()   ? follower->activity()
                     : !follower->failures().isEmpty() ? tr("A source cannot be read")
                     : troubled > 0
                         ? tr("Levels: %1; with problems: %2").arg(levels.size()).arg(troubled)
                         : tr("Levels: %1").arg(levels.size()));
    status_->setToolTip(
        follower->failures().isEmpty() ? QString() : plainToolTip(follower->failures().join('\n')));
}

void LevelPanel::wish() {
    std::vector<LevelPictures::Wish> wishes;
    const std::span<const LevelEntry> levels = project_.levels();
    for (int row = 0; row < list_->count() && std::size_t(row) < levels.size(); ++row)
        if (!visibleRegion().isEmpty() &&
            list_->visualItemRect(list_->item(row)).intersects(list_->viewport()->rect()))
            wishes.push_back({levels[std::size_t(row)].scene});
    project_.wish(std::move(wishes));
}

void LevelPanel::showMenu(QPoint point) {
    const QModelIndex index = list_->indexAt(point);
    if (!index.isValid())
        return;
    const LevelEntry level = project_.levels()[std::size_t(index.row())];
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Edit"), this, [this, level] { emit levelWanted(toQt(level.scene)); });
    // One that its source still has would come straight back.
    menu->addAction(
            tr("Remove from the list, and keep its file"), this,
            [this, level] {
                attempt(window(), tr("The project was not saved."), [&] {
                    workspace_.document.project()->changeLevels(
                        [&](std::vector<LevelEntry>& levels) { std::erase(levels, level); });
                });
            })
        ->setEnabled(level.isGone || level.map.empty());
    menu->popup(list_->viewport()->mapToGlobal(point));
}

void LevelPanel::showEvent(QShowEvent* /*event*/) {
    settle_.start();
}

void LevelPanel::resizeEvent(QResizeEvent* /*event*/) {
    settle_.start();
}

void LevelPanel::hideEvent(QHideEvent* /*event*/) {
    project_.wish({});
}

} // namespace duskline::editor
