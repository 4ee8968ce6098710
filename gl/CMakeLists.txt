find_path(DUSKLINE_GLES3_INCLUDE_DIR GLES3/gl3.h REQUIRED)

duskline_library(gl OBJECT api.cpp objects.cpp program.cpp state.cpp target_format.cpp)
target_include_directories(duskline_gl SYSTEM PUBLIC ${DUSKLINE_GLES3_INCLUDE_DIR})
target_link_libraries(duskline_gl PUBLIC duskline_base)
