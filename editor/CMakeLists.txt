file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)

duskline_library(editor STATIC
    commands/arrange.cpp
    commands/create.cpp
    commands/edit_command.cpp
    commands/map_lighting.cpp
    document/asset_watcher.cpp
    document/copies.cpp
    document/document.cpp
    document/edits.cpp
    document/file_watch.cpp
    document/preview_clock.cpp
    document/selection.cpp
    document/source_watcher.cpp
    document/workspace.cpp
    inspector/binding.cpp
    inspector/buttons.cpp
    inspector/color_field.cpp
    inspector/field.cpp
    inspector/file_field.cpp
    inspector/inspector.cpp
    inspector/key_button.cpp
    inspector/lighting_fields.cpp
    inspector/map_fields.cpp
    inspector/named_values_field.cpp
    inspector/number_fields.cpp
    inspector/section.cpp
    panels/problem_bar.cpp
    panels/scene_tree.cpp
    panels/scene_tree_model.cpp
    style/icons.cpp
    style/thumbnail.cpp
    timeline/day_strip.cpp
    timeline/time_bar.cpp
    tools/map_tool.cpp
    tools/shape_tools.cpp
    tools/tool.cpp
    tools/tools.cpp
    viewport/area_gizmos.cpp
    viewport/frame_view.cpp
    viewport/gizmo.cpp
    viewport/gizmo_builder.cpp
    viewport/light_gizmo.cpp
    viewport/map_picking.cpp
    viewport/overlay_painter.cpp
    viewport/picking.cpp
    viewport/sprite_gizmo.cpp
    viewport/viewport.cpp
    window/actions.cpp
    window/dialogs.cpp
    window/editor_window.cpp
    window/file_flow.cpp
    window/frame_picker.cpp
    window/map_flow.cpp
    window/tiled_extension.cpp)
set_target_properties(duskline_editor PROPERTIES AUTOMOC ON)
qt_add_resources(duskline_editor duskline_tiled
    PREFIX /duskline BASE ${PROJECT_SOURCE_DIR}/plugin FILES ${PROJECT_SOURCE_DIR}/plugin/tiled/duskline.js)
qt_add_resources(duskline_editor duskline_icons
    PREFIX /duskline BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
target_link_libraries(duskline_editor
    PUBLIC duskline_exchange Qt6::Widgets PRIVATE Qt6::OpenGLWidgets Qt6::Svg)
