#include "editor/window/status_bar.h"

#include "editor/style/icons.h"
#include "editor/viewport/viewport.h"

#include <QLabel>
#include <QToolButton>

namespace duskline::editor {

namespace {

/// The passes that took any time, by the names that `duskline bench` gives them.
QStringList slowestOf(std::vector<PassTime> passes) {
    std::ranges::sort(passes, std::greater(), &PassTime::milliseconds);
    QStringList lines;
    for (const auto& [name, milliseconds] : passes)
        if (milliseconds >= 0.05)
            lines << QString("%1 %2")
                         .arg(QLatin1String(name.data(), qsizetype(name.size())))
                         .arg(milliseconds, 0, 'f', 1);
    return lines;
}

} // namespace

StatusBar::StatusBar(Workspace& workspace, const Viewport& viewport)
    : hint_(new QLabel), zoom_(new QLabel), problems_(new QToolButton) {
    auto* time = new QLabel;
    auto* place = new QLabel;
    hint_->setObjectName("hint");
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint_->setIndent(6);
    problems_->setObjectName("problemCount");
    problems_->setAccessibleName(tr("Show the problems"));
    problems_->setAutoRaise(true);
    problems_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    time->setObjectName("frameTimeLabel");
    place->setMinimumWidth(fontMetrics().horizontalAdvance("0000, 0000"));
    place->setAlignment(Qt::AlignCenter);
    zoom_->setMinimumWidth(fontMetrics().horizontalAdvance("00000%"));
    zoom_->setAlignment(Qt::AlignCenter);
    setSizeGripEnabled(false);
    addWidget(hint_, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{problems_, time, place, zoom_})
        addPermanentWidget(part);
    setMinimumHeight(problems_->sizeHint().height() +
                     6); // So that the view stays put when it appears.
    problems_->hide();
    time->hide();

    connect(problems_, &QToolButton::clicked, this, &StatusBar::problemsWanted);
    connect(&workspace.document, &Document::announced, this,
            [this](const QString& message) { showMessage(message, 8000); });
    connect(&workspace.viewing, &Viewing::changed, time,
            [time, &workspace] { time->setVisible(workspace.viewing->frameTime); });
    connect(
        &viewport, &Viewport::frameTimed, time,
        [time](double milliseconds, const std::vector<PassTime>& passes) {
            const QStringList slowest = slowestOf(passes);
            time->setText((slowest.mid(0, 3) << tr("%1 ms a frame").arg(milliseconds, 0, 'f', 1))
                              .join(" · "));
            time->setToolTip(slowest.join('\n'));
        },
        Qt::QueuedConnection);
    connect(&viewport, &Viewport::pointerMoved, place, [place](Vec2 point) {
        place->setText(QString::asprintf("%.0f, %.0f", std::floor(point.x), std::floor(point.y)));
    });
    connect(&viewport, &Viewport::viewChanged, this, [this, &viewport, &workspace] {
        if (!viewport.isHidden())
            setZoom(workspace.view.zoom);
    });
}

void StatusBar::setZoom(double zoom) {
    zoom_->setText(QString::asprintf("%.0f%%", zoom * 100));
}

void StatusBar::setHint(const QString& hint) {
    clearMessage();
    hint_->setText(hint);
}

void StatusBar::setProblemCounts(int errors, int warnings) {
    problems_->setVisible(errors + warnings > 0);
    problems_->setIcon(errors > 0 ? icon("error", errorColor()) : icon("warning", accentColor()));
    problems_->setText(tr("Problems: %1").arg(errors + warnings));
}

} // namespace duskline::editor
