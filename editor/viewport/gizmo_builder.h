#pragma once

#include "editor/document/qt_values.h"
#include "editor/viewport/gizmo.h"

#include <QCoreApplication>

namespace duskline::editor {

/// The parts that the gizmos of all types are made from.
class GizmoBuilder {
    Q_DECLARE_TR_FUNCTIONS(Gizmo)

public:
    GizmoBuilder(Workspace& shared, Id owner, double pixelSize)
        : workspace(shared), id(owner), hour(shared.clock.hour()), pixel(pixelSize) {}

    /// Makes the edit that gives a property a new value at the preview's hour.
    template <class T>
    [[nodiscard]] auto setter(std::string key, const Animated<T>& current,
                              std::optional<std::size_t> effect = {}) const {
        return [&shared = workspace, address = Address{id, effect}, key = std::move(key),
                current](T value) {
            return Edits{SetValue{address, key, shared.edited(current, value)}};
        };
    }

    void addCircle(Vec2 centre, double radius, const QColor& color,
                   Qt::PenStyle style = Qt::SolidLine);
    void addOutline(const Rings& rings, bool closed, const QColor& color,
                    Qt::PenStyle style = Qt::SolidLine);

    /// A handle for a length that runs away from `centre` at an angle. It stands at `start` plus
    /// `share` of the length.
    void addLengthHandle(const QString& label, const std::string& key,
                         const Animated<double>& length, Vec2 centre, double degrees,
                         double start = 0, double share = 1);
    /// A handle that swings round `centre`. It stands at `start` plus `share` of the angle.
    void addAngleHandle(const QString& label, const std::string& key, const Animated<double>& angle,
                        Vec2 centre, double distance, double start = 0, double share = 1);
    /// Handles that move, add and remove the points of a shape that `frame` places.
    void addPointHandles(const std::string& key, const Rings& rings, bool closed,
                         const Affine& frame);
    /// The arm of a twist that is a circle about the origin of `space`, and a handle for its angle.
    void addTwistHandle(const Swirl& swirl, std::optional<std::size_t> effect, const Affine& space,
                        double radius);

    // These scale or turn all that is selected.
    void addScaleHandle(Vec2 position, Vec2 fixed, const QString& value);
    void addTurnHandle(Vec2 position, Vec2 centre);
    /// A dotted frame a little outside a box, with both kinds.
    void addFrameHandles(const Rect& box);

    Workspace& workspace;
    const Id id;
    const double hour;
    const double pixel;
    Gizmo gizmo;
};

void buildGizmo(GizmoBuilder& builder, const Light& light);
void buildGizmo(GizmoBuilder& builder, const Sprite& sprite);
void buildGizmo(GizmoBuilder& builder, const Occluder& occluder);
void buildGizmo(GizmoBuilder& builder, const Zone& zone);
void buildGizmo(GizmoBuilder& builder, const Water& water);
void buildGizmo(GizmoBuilder& builder, const BlackHole& hole);
void buildGizmo(GizmoBuilder& builder, const Tiles& tiles);
void buildGizmo(GizmoBuilder& builder, const Marker& marker);
void buildGizmo(GizmoBuilder& builder, const Scene& scene);

} // namespace duskline::editor
