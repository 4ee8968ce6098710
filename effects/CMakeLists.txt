duskline_library(effects OBJECT
    black_hole/black_hole_pass.cpp
    blend/blend_pass.cpp
    bloom/bloom_pass.cpp
    blur.cpp
    custom/custom_stage.cpp
    device.cpp
    night_light/cell_lists.cpp
    night_light/cookie_atlas.cpp
    night_light/grid_technique.cpp
    night_light/light_batch.cpp
    night_light/light_pass.cpp
    night_light/light_state.cpp
    night_light/map_resolution.cpp
    night_light/texture_technique.cpp
    shadows/occluder_field.cpp
    shadows/shadow_lists.cpp
    shadows/shadow_source.cpp
    sky/sun_shadow_pass.cpp
    sky/zone_pass.cpp
    sprites/effect_stack.cpp
    sprites/lighting.cpp
    sprites/sprite_pass.cpp
    texture_cache.cpp
    vortex/vortex.cpp)
target_link_libraries(duskline_effects
    PUBLIC duskline_gl duskline_image duskline_scene PRIVATE duskline_shaders)
