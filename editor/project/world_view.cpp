#include "editor/project/world_view.h"

#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/wheel.h"
#include "editor/style/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace duskline::editor {

namespace {

/// What the sky alone makes of white.
QColor skyColorOf(const Sky& sky, double hour) {
    const Color ambient = sky.ambient.at(hour);
    const Color night = sky.night.at(hour);
    const auto lit = [&](float day, float dark) { return std::lerp(day, dark, night.a); };
    return toQt(Color{lit(ambient.r, night.r), lit(ambient.g, night.g), lit(ambient.b, night.b)});
}

} // namespace

WorldView::WorldView(Workspace& workspace) : workspace_(workspace) {
    setObjectName("worldView");
    setAccessibleName(tr("World view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    throttle_.setSingleShot(true);
    throttle_.setInterval(60);
    connect(&throttle_, &QTimer::timeout, this, &WorldView::wish);
    connect(&project_, &ProjectView::repaintWanted, this, qOverload<>(&QWidget::update));
    connect(&project_, &ProjectView::wishesWanted, this,
            [this] { setView(view_.bounds().centre(), view_.zoom); });
    connect(&project_, &ProjectView::levelsChanged, this, [this] {
        layout_ = WorldLayout(project_.levels());
        resizeEvent(nullptr);
    });
    connect(&workspace.document, &Document::projectChanged, this, &WorldView::fit);
}

void WorldView::setView(Vec2 centre, double zoom) {
    view_ = {{}, std::clamp(zoom, 1e-5, 16.0), std::max(width(), 1), std::max(height(), 1)};
    view_.origin =
        rounded(centre - view_.pixels() / (2 * view_.zoom), view_.zoom * devicePixelRatioF());
    if (isVisible() && !throttle_.isActive())
        throttle_.start();
    if (isVisible())
        emit zoomed(view_.zoom);
    update();
}

void WorldView::fit() {
    constexpr double margin = 32;
    const Vec2 room = Vec2{width() - 2 * margin, height() - 2 * margin} / layout_.bounds.size();
    isFitted_ = true;
    setView(layout_.bounds.centre(), std::min(room.x, room.y));
}

void WorldView::zoomBy(double factor, std::optional<QPointF> fixedPoint) {
    const Vec2 pixel = fixedPoint ? fromQt(*fixedPoint) : view_.pixels() / 2;
    const double zoom = std::clamp(view_.zoom * factor, 1e-5, 16.0);
    isFitted_ = false;
    setView(view_.centreKeeping(pixel, zoom), zoom);
}

QRectF WorldView::onScreen(const Rect& box) const {
    return {toQt(rounded(view_.toPixels(box.min), devicePixelRatioF())),
            toQt(rounded(view_.toPixels(box.max), devicePixelRatioF()))};
}

void WorldView::wish() {
    constexpr double overviewPixels = 200;
    const double density = devicePixelRatioF();
    std::vector<const Placed*> seen;
    for (const Placed& placed : layout_.levels)
        if (isVisible() && placed.box().overlaps(view_.bounds()))
            seen.push_back(&placed);
    std::ranges::sort(seen, {}, [&](const Placed* placed) {
        return placed->box().distanceTo(view_.bounds().centre());
    });
    std::vector<LevelPictures::Wish> wishes;
    for (const Placed* placed : seen) {
        const QRectF whole = onScreen(placed->box());
        const QRectF part = whole & QRectF(rect());
        LevelPictures::Wish& each = wishes.emplace_back(LevelPictures::Wish{placed->level.scene});
        if (std::max(whole.width(), whole.height()) * density > overviewPixels && !part.isEmpty())
            each.detail = {view_.toScene(fromQt(part.topLeft())) - placed->origin,
                           view_.zoom * density, int(std::lround(part.width() * density)),
                           int(std::lround(part.height() * density))};
    }
    project_.wish(std::move(wishes));
}

void WorldView::paintLevel(QPainter& painter, const Placed& placed) const {
    constexpr double nearHours = 0.3;
    const LevelPictures::Level& level = project_.pictureOf(placed.level);
    const double hour = workspace_.clock.hour();
    const QRectF box = onScreen(placed.box());
    const auto draw = [&](const QImage& picture, const QRectF& place) {
        // Only what is in view, or a close look would scale a vast picture.
        const QRectF shown = place & QRectF(rect());
        const QTransform toPicture = QTransform::fromTranslate(-place.x(), -place.y()) *
                                     QTransform::fromScale(picture.width() / place.width(),
                                                           picture.height() / place.height());
        if (!shown.isEmpty())
            painter.drawImage(shown, picture, toPicture.mapRect(shown));
    };
    // Until it has been drawn at this hour, the sky's colour on the bare art stands in.
    painter.fillRect(box & QRectF(rect()), palette().color(QPalette::AlternateBase));
    if (!level.unlit.isNull()) {
        draw(level.unlit, box);
        painter.setCompositionMode(QPainter::CompositionMode_Multiply);
        painter.fillRect(box & QRectF(rect()), skyColorOf(level.sky, hour));
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    }
    for (const LevelPictures::Drawn* drawn : {&level.overview, &level.detail})
        if (!drawn->picture.isNull() &&
            std::abs(wrap(drawn->job.showing.hour - hour + 12, hoursPerDay) - 12) < nearHours)
            draw(drawn->picture, onScreen(drawn->area.moved(placed.origin)));
}

void WorldView::paintName(QPainter& painter, const Placed& placed) const {
    constexpr int pad = 4;
    const QRectF box = onScreen(placed.box());
    const bool isHovered = placed.level.scene == hovered_;
    const bool isCurrent = project_.isCurrent(placed.level);
    const bool hasError = project_.hasError(placed.level);
    if (isHovered || isCurrent || hasError) {
        painter.setPen(QPen(hasError    ? errorColor()
                            : isCurrent ? accentColor()
                                        : QColor(255, 255, 255, 190),
                            1.5));
        painter.drawRect(box & QRectF(rect()).adjusted(-4, -4, 4, 4));
    }
    const QString name = toQt(placed.level.name);
    const QRectF seen = box & QRectF(rect());
    const QRectF tag(
        seen.topLeft() + QPointF(2, 2),
        QSizeF(fontMetrics().horizontalAdvance(name) + 2 * pad, fontMetrics().height() + 2));
    if (!isHovered && (tag.width() + 8 > seen.width() || 4 * tag.height() > seen.height()))
        return;
    painter.fillRect(tag, inkColor(isHovered ? 230 : 150));
    painter.setPen(QColor(255, 255, 255, isHovered ? 255 : 200));
    painter.drawText(tag, Qt::AlignCenter, name);
}

void WorldView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), outsideColor());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (project_.levels().empty())
        return;
    for (const Placed& placed : layout_.levels)
        if (placed.box().overlaps(view_.bounds()))
            paintLevel(painter, placed);
    painter.setPen(QColor(255, 255, 255, 130));
    for (const WorldLayout::Group& group : layout_.groups)
        if (layout_.groups.size() > 1 && group.box.overlaps(view_.bounds()))
            painter.drawText(onScreen(group.box).topLeft() - QPointF(0, 6),
                             group.world.empty() ? tr("On their own") : toQt(group.world));
    for (const bool hovered : {false, true})
        for (const Placed& placed : layout_.levels)
            if (placed.box().overlaps(view_.bounds()) &&
                (placed.level.scene == hovered_) == hovered)
                paintName(painter, placed);
}

const WorldView::Placed* WorldView::levelAt(QPointF pixel) const {
    return layout_.at(view_.toScene(fromQt(pixel)));
}

bool WorldView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Placed* placed = levelAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        placed != nullptr
            ? plainToolTip(
                  project_.problemsOf(placed->level).value(0, tr("Double-click to edit it.")))
            : QString(),
        this);
    return true;
}

void WorldView::resizeEvent(QResizeEvent* /*event*/) {
    if (isFitted_)
        fit();
    else
        setView(view_.bounds().centre(), view_.zoom);
}

void WorldView::showEvent(QShowEvent* /*event*/) {
    resizeEvent(nullptr);
    throttle_.start();
}

void WorldView::hideEvent(QHideEvent* /*event*/) {
    project_.wish({});
}

void WorldView::mousePressEvent(QMouseEvent* event) {
    grip_ = view_.toScene(fromQt(event->position()));
}

void WorldView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        isFitted_ = false;
        setView(view_.bounds().centre() + grip_ - view_.toScene(fromQt(event->position())),
                view_.zoom);
    }
    const Placed* placed = levelAt(event->position());
    if (const std::string now = placed != nullptr ? placed->level.scene : "";
        std::exchange(hovered_, now) != now)
        update();
}

void WorldView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Placed* placed = levelAt(event->position()))
        emit levelWanted(toQt(placed->level.scene));
}

void WorldView::wheelEvent(QWheelEvent* event) {
    if (const std::optional<QPointF> pixels = panOf(*event)) {
        isFitted_ = false;
        setView(view_.bounds().centre() - fromQt(*pixels) / view_.zoom, view_.zoom);
    } else {
        zoomBy(zoomFactorOf(*event), event->position());
    }
}

} // namespace duskline::editor
