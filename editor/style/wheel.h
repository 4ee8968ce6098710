#pragma once

#include <QWheelEvent>

#include <cmath>
#include <optional>

namespace duskline::editor {

/// How far a trackpad's glide moves a view. Nothing for a wheel, or for a pinch, which some systems
/// send as the wheel with Ctrl.
inline std::optional<QPointF> panOf(const QWheelEvent& event) {
    const bool isTrackpad = event.deviceType() == QInputDevice::DeviceType::TouchPad ||
                            event.phase() != Qt::NoScrollPhase || event.angleDelta().x() != 0;
    if (!isTrackpad || event.modifiers().testFlag(Qt::ControlModifier))
        return std::nullopt;
    return event.pixelDelta().isNull() ? QPointF(event.angleDelta()) / 2
                                       : QPointF(event.pixelDelta());
}

inline double zoomFactorOf(const QWheelEvent& event) {
    constexpr double stepsPerDoubling = 4 * QWheelEvent::DefaultDeltasPerStep;
    return std::exp2(event.angleDelta().y() / stepsPerDoubling);
}

} // namespace duskline::editor
