find_path(DUSKLINE_GLES3_INCLUDE_DIR GLES3/gl3.h REQUIRED)

duskline_library(render OBJECT
    blur.cpp
    cell_mask.cpp
    device.cpp
    gl/api.cpp
    gl/objects.cpp
    gl/program.cpp
    gl/state.cpp
    gl/target_format.cpp
    gl/uniform_hoisting.cpp
    lighting.cpp
    overlay.cpp
    pass.cpp
    pipeline.cpp
    probe_upsampler.cpp
    scrolling_map.cpp
    sprites/large_pictures.cpp
    sprites/occlusion_culler.cpp
    sprites/sprite_atlas.cpp
    sprites/sprite_batcher.cpp
    texture_cache.cpp)
target_include_directories(duskline_render SYSTEM PUBLIC ${DUSKLINE_GLES3_INCLUDE_DIR})
target_link_libraries(duskline_render PUBLIC duskline_frame PRIVATE duskline_shaders)
