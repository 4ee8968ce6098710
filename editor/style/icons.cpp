#include "editor/style/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace duskline::editor {

namespace {

class TintedMask : public QIconEngine {
public:
    TintedMask(QString name, const QColor& color) : name_(std::move(name)), color_(color) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedMask(name_, color_); }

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
            QImage image = QImage(":/duskline/icons/" + name_ + ".png")
                               .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                               .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(image.rect(), color);
            painter.end();
            last_ = QPixmap::fromImage(std::move(image));
            lastColor_ = color;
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
    return QIcon(new TintedMask(name, color));
}

} // namespace duskline::editor
