file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)

duskline_library(editor STATIC
    app/action_registry.cpp
    app/settings.cpp
    app/translation.cpp
    commands/arrange.cpp
    commands/binding.cpp
    commands/clipboard.cpp
    commands/create.cpp
    commands/map_lighting.cpp
    commands/namer.cpp
    commands/presets.cpp
    commands/relink.cpp
    commands/looks.cpp
    commands/states.cpp
    commands/things.cpp
    commands/tile_surface.cpp
    commands/transform.cpp
    dialogs/bake_dialog.cpp
    dialogs/day_sheet_dialog.cpp
    dialogs/dialogs.cpp
    dialogs/frame_picker.cpp
    dialogs/shortcut_list.cpp
    document/asset_watcher.cpp
    document/copies.cpp
    document/document.cpp
    document/edit_command.cpp
    document/edits.cpp
    document/extent.cpp
    document/file_watch.cpp
    document/message_text.cpp
    document/own_file_watcher.cpp
    document/preset_edits.cpp
    document/preview_clock.cpp
    document/recovery.cpp
    document/scene_copier.cpp
    document/selection.cpp
    document/snapping.cpp
    document/source_watcher.cpp
    document/state_edits.cpp
    document/state_preview.cpp
    document/viewing.cpp
    document/workspace.cpp
    files/export_flow.cpp
    files/flow_context.cpp
    files/game_runner.cpp
    files/import_flow.cpp
    files/map_flow.cpp
    files/map_scenes.cpp
    files/open_flow.cpp
    files/save_flow.cpp
    files/sharing.cpp
    files/tiled_extension.cpp
    inspector/buttons.cpp
    inspector/color_field.cpp
    inspector/color_picker.cpp
    inspector/field.cpp
    inspector/file_field.cpp
    inspector/inspector.cpp
    inspector/key_button.cpp
    inspector/lighting_fields.cpp
    inspector/map_fields.cpp
    inspector/named_values_field.cpp
    inspector/number_box.cpp
    inspector/number_fields.cpp
    inspector/preset_bar.cpp
    inspector/section.cpp
    inspector/temperature.cpp
    jobs/background.cpp
    jobs/offscreen.cpp
    panels/autolight_offer.cpp
    panels/autolight_panel.cpp
    panels/preset_palette.cpp
    panels/probe_panel.cpp
    panels/problems_panel.cpp
    panels/scene_tree.cpp
    panels/scene_tree_model.cpp
    states/state_bar.cpp
    states/state_panel.cpp
    style/icons.cpp
    style/light_thumbnail.cpp
    style/thumbnail.cpp
    style/widgets.cpp
    timeline/cue_strip.cpp
    timeline/day_strip.cpp
    timeline/key_menu.cpp
    timeline/key_selection.cpp
    timeline/time_bar.cpp
    timeline/track_input.cpp
    timeline/track_painter.cpp
    timeline/track_view.cpp
    timeline/tracks.cpp
    tools/glow_tool.cpp
    tools/map_tool.cpp
    tools/path_tool.cpp
    tools/probe_tool.cpp
    tools/shape_tools.cpp
    tools/thing_tool.cpp
    tools/tools.cpp
    tools/water_tool.cpp
    viewport/area_gizmos.cpp
    viewport/frame_view.cpp
    viewport/gizmo.cpp
    viewport/gizmo_builder.cpp
    viewport/light_gizmo.cpp
    viewport/map_picking.cpp
    viewport/overlay_painter.cpp
    viewport/picking.cpp
    viewport/reshape_handles.cpp
    viewport/sprite_gizmo.cpp
    viewport/thing_picking.cpp
    viewport/things_painter.cpp
    viewport/tool.cpp
    viewport/viewport.cpp
    viewport/views_painter.cpp
    window/actions.cpp
    window/edit_menu.cpp
    window/editor_window.cpp
    window/status_bar.cpp
    window/view_menu.cpp
    window/welcome_page.cpp)
duskline_unity_by_folder(duskline_editor)
set_target_properties(duskline_editor PROPERTIES AUTOMOC ON)
qt_add_resources(duskline_editor duskline_tiled
    PREFIX /duskline BASE ${PROJECT_SOURCE_DIR}/plugin FILES ${PROJECT_SOURCE_DIR}/plugin/tiled/duskline.js)
qt_add_resources(duskline_editor duskline_icons
    PREFIX /duskline BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${icons})
qt_add_translation(translations ${PROJECT_SOURCE_DIR}/resources/translations/duskline_zh_CN.ts OPTIONS -silent)
qt_add_resources(duskline_editor duskline_translations
    PREFIX /duskline/translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})
target_link_libraries(duskline_editor
    PUBLIC duskline_exchange Qt6::Widgets PRIVATE Qt6::OpenGLWidgets Qt6::Svg)
