#include "editor/style/icons.h"
#include "editor/viewport/gizmo_builder.h"

namespace duskline::editor {

void buildGizmo(GizmoBuilder& builder, const Light& light) {
    const Vec2 centre = light.position.at(builder.hour);
    const double glare = light.glare.at(builder.hour);
    builder.addCircle(centre, glare, accentColor());
    builder.addCircle(centre, glare + light.fade.at(builder.hour), accentColor(), Qt::DashLine);
    builder.addLengthHandle(GizmoBuilder::tr("Glare"), "glare", light.glare, centre, 180);
    builder.addLengthHandle(GizmoBuilder::tr("Fade"), "fade", light.fade, centre, 0, glare);
}

} // namespace duskline::editor
