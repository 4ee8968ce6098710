#include "editor/style/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace duskline::editor {

namespace {

class TintedSvg : public QIconEngine {
public:
    TintedSvg(QString name, const QColor& color) : name_(std::move(name)), color_(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedSvg(name_, color_); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        const qreal density = painter->device()->devicePixelRatioF();
        painter->drawPixmap(rect, pixmap(rect.size() * density, mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        if (size.isEmpty())
            return {};
        const QPalette palette = QGuiApplication::palette();
        QColor color = color_.isValid() ? color_ : palette.color(QPalette::WindowText);
        if (mode == QIcon::Disabled)
            color = palette.color(QPalette::Disabled, QPalette::WindowText);
        if (last_.size() != size || lastColor_ != color) {
            QFile file(":/duskline/icons/" + name_ + ".svg");
            file.open(QIODevice::ReadOnly);
            last_ = QPixmap(size);
            last_.fill(Qt::transparent);
            lastColor_ = color;
            QPainter painter(&last_);
            QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1()))
                .render(&painter);
        }
        return last_;
    }

private:
    QString name_;
    QColor color_;
    QPixmap last_;
    QColor lastColor_;
};

} // namespace

QIcon icon(const QString& name, const QColor& color) {
    return QIcon(new TintedSvg(name, color));
}

} // namespace duskline::editor
