duskline_library(effects OBJECT
    device.cpp
    night_light/cell_lists.cpp
    night_light/grid_technique.cpp
    night_light/light_batch.cpp
    night_light/light_pass.cpp
    night_light/light_state.cpp
    night_light/map_resolution.cpp
    night_light/texture_technique.cpp
    sprites/effect_stack.cpp
    sprites/sprite_pass.cpp
    sprites/texture_cache.cpp
    vortex/vortex.cpp)
target_link_libraries(duskline_effects
    PUBLIC duskline_gl duskline_image duskline_scene PRIVATE duskline_shaders)
