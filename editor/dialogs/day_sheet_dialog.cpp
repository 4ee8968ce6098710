#include "editor/dialogs/day_sheet_dialog.h"

#include "editor/dialogs/dialogs.h"
#include "editor/dialogs/film_dialog.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/offscreen.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QGridLayout>
#include <QPushButton>
#include <QScreen>
#include <QToolButton>

#include "editor/document/message_text.h"
#include <mutex>

namespace duskline::editor {

namespace {

constexpr int columns = 4;

int widthToFit(const Rect& area, QSize room) {
    return std::max(
        int(std::min<double>(room.width(), room.height() * area.size().x / area.size().y)), 1);
}

QString captionOf(const HourReview& review) {
    constexpr double worthSaying = 0.005;
    QStringList parts{clockText(review.hour)};
    if (review.tooDark >= worthSaying)
        parts << DaySheetDialog::tr("%1% too dark").arg(std::round(review.tooDark * 100));
    if (review.clipped >= worthSaying)
        parts << DaySheetDialog::tr("%1% clips").arg(std::round(review.clipped * 100));
    return parts.join("  ·  ");
}

QString besideScene(const Document& document, const QString& ending) {
    const QFileInfo scene(document.likelyFile());
    return scene.dir().filePath(
        (scene.fileName().isEmpty() ? "untitled" : scene.completeBaseName()) + ending);
}

} // namespace

struct DaySheetDialog::Job {
    Progress progress;
    std::mutex guard;
    std::vector<HourReview> finished;
    QString failure;
};

DaySheetDialog::DaySheetDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), workspace_(workspace), count_(new QComboBox), area_(new QComboBox),
      marks_(new QCheckBox(tr("Mark what is too dark (blue) or clips (red)"))),
      save_(new QPushButton(tr("Save the sheet…"))), grid_(new QGridLayout) {
    setObjectName("daySheet");
    setWindowTitle(tr("Day sheet"));
    count_->setObjectName("hourCount");
    count_->setAccessibleName(tr("How many hours"));
    for (const int count : {8, 12})
        count_->addItem(tr("%1 hours").arg(count), count);
    area_->setAccessibleName(tr("Which part"));
    area_->addItems({tr("Whole level"), tr("What is in view")});
    marks_->setChecked(true);
    save_->setObjectName("saveSheet");
    auto* film = new QPushButton(tr("Save the day as a film…"));
    film->setObjectName("saveFilm");
    save_->setAutoDefault(false);
    film->setAutoDefault(false);

    auto* bar = new QHBoxLayout;
    bar->addWidget(count_);
    bar->addWidget(area_);
    bar->addWidget(marks_, 1);
    bar->addWidget(save_);
    bar->addWidget(film);
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(bar);
    column->addLayout(grid_);
    grid_->setSpacing(2);

    connect(count_, &QComboBox::currentIndexChanged, this, &DaySheetDialog::start);
    connect(area_, &QComboBox::currentIndexChanged, this, &DaySheetDialog::start);
    connect(marks_, &QCheckBox::toggled, this, &DaySheetDialog::showPictures);
    connect(save_, &QPushButton::clicked, this, &DaySheetDialog::saveSheet);
    connect(film, &QPushButton::clicked, this, &DaySheetDialog::saveFilm);
    connect(&poll_, &QTimer::timeout, this, &DaySheetDialog::collect);
    start();
}

DaySheetDialog::~DaySheetDialog() {
    job_->progress.cancel();
}

Rect DaySheetDialog::area() const {
    return area_->currentIndex() == 0 ? workspace_.document.shown().bounds()
                                      : workspace_.view.bounds();
}

void DaySheetDialog::start() {
    const std::vector<double> hours = hoursOfSheet(count_->currentData().toInt());
    const QSize room = screen()->availableSize().boundedTo({1900, 1100}) - QSize(110, 120);
    const int rows = int(hours.size()) / columns;
    const int width = widthToFit(area(), {room.width() / columns, room.height() / rows - 36});
    const View shown = viewOf(area(), width);
    qDeleteAll(std::exchange(cells_, {}));
    for (const double hour : hours) {
        auto* cell = new QToolButton;
        QPixmap blank(shown.width, shown.height);
        blank.fill(palette().color(QPalette::Base));
        cell->setIcon(blank);
        cell->setIconSize(blank.size());
        cell->setText(clockText(hour));
        cell->setToolTip(tr("Go to this hour"));
        cell->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        cell->setAutoRaise(true);
        connect(cell, &QToolButton::clicked, this, [this, hour] {
            workspace_.holdHour();
            workspace_.clock.setHour(hour);
            accept();
        });
        grid_->addWidget(cell, int(cells_.size()) / columns, int(cells_.size()) % columns);
        cells_ << cell;
    }

    if (job_)
        job_->progress.cancel();
    job_ = std::make_shared<Job>();
    reviews_.clear();
    save_->setEnabled(false);
    const View view = viewOf(area(), int(width * devicePixelRatioF()));
    workspace_.workers.start([hours, view, job = job_, scene = workspace_.document.shown(),
                              assets = workspace_.document.assets(), offscreen = Offscreen()] {
        try {
            offscreen.drawWith(scene, assets, [&](const DrawFrame& draw) {
                for (const double hour : hours) {
                    job->progress.report(0, 1);
                    HourReview review = reviewHour(draw, {view, hour, 0, {}});
                    const std::lock_guard lock(job->guard);
                    job->finished.push_back(std::move(review));
                }
            });
        } catch (const std::exception&) {
            const std::lock_guard lock(job->guard);
            job->failure = messageText(caughtMessage());
        }
    });
    poll_.start(40);
}

void DaySheetDialog::collect() {
    std::unique_lock lock(job_->guard);
    const std::vector<HourReview> fresh = std::exchange(job_->finished, {});
    const QString failure = job_->failure;
    lock.unlock();
    reviews_.insert(reviews_.end(), fresh.begin(), fresh.end());
    save_->setEnabled(qsizetype(reviews_.size()) == cells_.size());
    if (save_->isEnabled() || !failure.isEmpty())
        poll_.stop();
    if (!fresh.empty())
        showPictures();
    if (!failure.isEmpty())
        tell(this, failure);
}

void DaySheetDialog::showPictures() {
    qsizetype index = 0;
    for (const HourReview& review : reviews_) {
        QPixmap picture =
            QPixmap::fromImage(toQt(marks_->isChecked() ? review.marked : review.picture));
        picture.setDevicePixelRatio(devicePixelRatioF());
        cells_[index]->setIcon(picture);
        cells_[index++]->setText(captionOf(review));
    }
}

void DaySheetDialog::saveSheet() {
    const QString file =
        askWhereToSavePicture(this, besideScene(workspace_.document, "-day-sheet.png"));
    if (!file.isEmpty())
        attempt(this, tr("The picture was not saved."),
                [&] { savePng(composeSheet(reviews_, marks_->isChecked()), toPath(file)); });
}

void DaySheetDialog::saveFilm() {
    const std::optional<FilmChoice> choice = askAboutFilm(this);
    if (!choice)
        return;
    const bool isGif = choice->options.format == FilmOptions::Format::Gif;
    const QString file = askWhereToSavePicture(
        this, besideScene(workspace_.document, isGif ? "-day.gif" : "-day.webm"));
    if (file.isEmpty())
        return;
    const auto film =
        [scene = workspace_.document.shown(), assets = workspace_.document.assets(),
         offscreen = Offscreen(), options = choice->options,
         view = viewOf(area(), widthToFit(area(), {choice->longerSide, choice->longerSide}))](
            Progress& progress) {
            std::string bytes;
            offscreen.drawWith(scene, assets, [&](const DrawFrame& draw) {
                std::size_t drawn = 0;
                const auto counted = [&](const FrameRequest& request) {
                    progress.report(drawn++, std::size_t(options.frameCount()));
                    return draw(request);
                };
                bytes = dayAsFilm(counted, {view, scene.startHour(), 0, {}}, options);
            });
            return bytes;
        };
    attempt(this, tr("The picture was not saved."), [&] {
        if (const auto bytes = fromBackground(workspace_, this, tr("Drawing the day…"), film))
            writeFileAtomically(toPath(file), *bytes);
    });
}

} // namespace duskline::editor
