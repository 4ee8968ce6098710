#pragma once

#include "scene/property.h"
#include "scene/timing.h"

#include <QRectF>

class QPainter;
class QPalette;

// `lane` spans the 24 hours.
namespace duskline::editor {

/// A colour as a gradient, and a number or both halves of a point as a curve, with the keys on it.
void paintValueLane(QPainter& painter, const QRectF& lane, const Value& value,
                    const std::vector<double>& selectedHours, const QPalette& palette, bool isCue);
/// A bar over the hours that it is on; with none, over the whole day. While a zone holds it on
/// or off, the bar shows that, and only the grips show its own hours.
void paintScheduleLane(QPainter& painter, const QRectF& lane, std::optional<Switching> on,
                       std::optional<bool> held);

} // namespace duskline::editor
