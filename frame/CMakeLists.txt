# Only formulas come from shaders/, and nothing here needs a GL header.
duskline_library(frame OBJECT
    assets/assets.cpp
    assets/file_source.cpp
    checks/asset_problems.cpp
    checks/light_problems.cpp
    evaluation.cpp
    frame.cpp
    glows/glow_pictures.cpp
    instancing/instance_anchors.cpp
    instancing/map_walls.cpp
    layer_evaluator.cpp
    light_evaluator.cpp
    light_map_resolution.cpp
    object_index.cpp
    occluder_evaluation.cpp
    occluders/occluder_field.cpp
    occluders/shadow_source.cpp
    queries/depth_rays.cpp
    queries/light_meter.cpp
    queries/point_light.cpp
    queries/probe.cpp
    rates.cpp
    sheets/sheet_art.cpp
    standing/caster_mesh.cpp
    standing/depth_state.cpp
    standing/map_source.cpp
    standing/mounting.cpp
    standing/relief_chunks.cpp
    standing/standing_sprite.cpp
    standing_evaluator.cpp
    state/black_hole_state.cpp
    state/environment_state.cpp
    state/glass_state.cpp
    state/light_state.cpp
    state/sky_at.cpp
    state/twist.cpp
    things/cutout.cpp
    things/figure.cpp
    things/grouping.cpp
    things/map_pieces.cpp
    things/map_things.cpp
    things/name_hints.cpp
    things/pane.cpp
    things/shape_guess.cpp
    things/silhouette.cpp
    things/stand_guess.cpp
    things/thing_cache.cpp
    tiles/tile_chunks.cpp
    tiles/tile_painter.cpp
    tiles/tile_surfaces.cpp)
file(GLOB effects CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/effects/*)
duskline_embed_text(duskline_frame
    FUNCTION embeddedEffect HEADER resources/built_in_effects.h FILES ${effects})
target_link_libraries(duskline_frame PUBLIC duskline_image duskline_scene PRIVATE glm::glm)
