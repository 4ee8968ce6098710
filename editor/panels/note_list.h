#pragma once

#include <QListWidget>
#include <QPainter>

namespace duskline::editor {

/// A list of texts that wrap, which says something while it is empty.
class NoteList : public QListWidget {
public:
    explicit NoteList(QString whenEmpty) : whenEmpty_(std::move(whenEmpty)) {
        setFrameShape(NoFrame);
        setWordWrap(true);
        setTextElideMode(Qt::ElideNone);
        setResizeMode(Adjust);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollMode(ScrollPerPixel);
        setSpacing(2);
        setIconSize({18, 18});
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QListWidget::paintEvent(event);
        if (count() > 0)
            return;
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(16, 0, -16, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, whenEmpty_);
    }

private:
    QString whenEmpty_;
};

} // namespace duskline::editor
