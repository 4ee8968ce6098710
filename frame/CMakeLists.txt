# Only formulas come from shaders/, and nothing here needs a GL header.
duskline_library(frame OBJECT
    assets/assets.cpp
    assets/file_source.cpp
    assets/sheet_art.cpp
    checks/asset_problems.cpp
    checks/light_problems.cpp
    evaluation.cpp
    frame.cpp
    instancing/instance_anchors.cpp
    instancing/map_walls.cpp
    layer_evaluator.cpp
    light_map_resolution.cpp
    object_index.cpp
    occluders/occluder_field.cpp
    occluders/shadow_source.cpp
    queries/light_meter.cpp
    queries/point_light.cpp
    queries/probe.cpp
    rates.cpp
    state/black_hole_state.cpp
    state/environment_state.cpp
    state/light_state.cpp
    state/twist.cpp
    tiles/tile_chunks.cpp
    tiles/tile_painter.cpp)
file(GLOB effects CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/effects/*)
duskline_embed_text(duskline_frame
    FUNCTION embeddedEffect HEADER resources/built_in_effects.h FILES ${effects})
target_link_libraries(duskline_frame PUBLIC duskline_image duskline_scene PRIVATE glm::glm)
