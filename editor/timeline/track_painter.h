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
                    std::optional<double> chosenKey, const QPalette& palette);
/// A bar over the hours that it is on; with none, over the whole day.
void paintScheduleLane(QPainter& painter, const QRectF& lane, std::optional<Switching> on);

} // namespace duskline::editor
