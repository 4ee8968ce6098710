file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
duskline_library(effects OBJECT ${sources})
target_link_libraries(duskline_effects PUBLIC duskline_render PRIVATE duskline_shaders)
