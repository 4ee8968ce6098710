file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.glsl *.vert *.frag)

duskline_library(shaders OBJECT shader_source.cpp)
if(EMSCRIPTEN)
    set(minified MINIFIED)
endif()
duskline_embed_text(duskline_shaders ${minified}
    FUNCTION embeddedShader HEADER shaders/shader_source.h FILES ${sources})
target_include_directories(duskline_shaders PUBLIC ${PROJECT_SOURCE_DIR})
