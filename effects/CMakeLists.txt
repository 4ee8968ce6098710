duskline_library(effects OBJECT
    black_hole/black_hole_pass.cpp
    blend/blend_pass.cpp
    bloom/bloom_pass.cpp
    custom/custom_stage.cpp
    host/host_pass.cpp
    host/target_copy.cpp
    night_light/cell_lists.cpp
    night_light/cookie_atlas.cpp
    night_light/grid_technique.cpp
    night_light/light_batch.cpp
    night_light/light_pass.cpp
    night_light/texture_technique.cpp
    shadows/shadow_lists.cpp
    sky/sun_shadow_pass.cpp
    sky/zone_pass.cpp
    sprites/effect_stack.cpp
    sprites/sprite_pass.cpp
    vortex/host_vortex.cpp)
target_link_libraries(duskline_effects
    PUBLIC duskline_render PRIVATE duskline_shaders)
