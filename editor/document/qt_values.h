#pragma once

#include "base/files.h"

#include <duskline/values.h>

#include <QColor>
#include <QCoreApplication>
#include <QPointF>
#include <QString>

#include "scene/property.h"
#include <cmath>

// Between the model's value types and Qt's.
namespace duskline::editor {

inline QString toQt(std::string_view text) {
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

inline QPointF toQt(Vec2 point) {
    return {point.x, point.y};
}

inline QColor toQt(Color color) {
    return QColor::fromRgbF(color.r, color.g, color.b, color.a);
}

inline Vec2 fromQt(QPointF point) {
    return {point.x(), point.y()};
}

/// In the 8-bit steps that a file holds, so that the preview equals the export.
inline Color fromQt(const QColor& color) {
    const auto share = [](int level) { return float(level) / 255; };
    return {share(color.red()), share(color.green()), share(color.blue()), share(color.alpha())};
}

inline QString fromPath(const std::filesystem::path& path) {
    return QString::fromStdString(toUtf8(path));
}

inline std::filesystem::path toPath(const QString& path) {
    return pathFromUtf8(path.toStdString());
}

/// Keeps what a drag writes short: the nearest multiple of 1 / `parts`.
inline double rounded(double number, double parts = 1) {
    return std::round(number * parts) / parts;
}

inline Vec2 rounded(Vec2 point, double parts = 1) {
    return {rounded(point.x, parts), rounded(point.y, parts)};
}

/// A label or a help text from the Qt-free tables, in the user's language.
inline QString tableText(std::string_view text) {
    return QCoreApplication::translate("Tables", std::string(text).c_str());
}

/// "inverse_square" as "Inverse square".
inline QString asWords(std::string_view name) {
    const QString words = toQt(name).replace('_', ' ');
    return words.left(1).toUpper() + words.mid(1);
}

inline QString asLabel(std::string_view name) {
    return tableText(asWords(name).toStdString());
}

/// In English.
inline std::string choiceLabel(const Property& row, std::size_t choice) {
    return row.choiceLabels.empty() ? asWords(row.choices.at(choice)).toStdString()
                                    : std::string(row.choiceLabels.at(choice));
}

/// A menu takes "&" and a tab as marks of its own.
inline QString asMenuText(QString text) {
    return text.replace('&', "&&").replace('\t', ' ');
}

/// Such as "19:30".
inline QString clockText(double hour) {
    const long minutes = std::lround(hour * 60) % (24L * 60);
    return QString::asprintf("%02ld:%02ld", minutes / 60, minutes % 60);
}

} // namespace duskline::editor
