find_package(CLI11 REQUIRED)

duskline_library(headless STATIC canvas.cpp)
duskline_system_source(duskline_headless headless_context_wgl.cpp headless_context_egl.cpp)
target_link_libraries(duskline_headless PUBLIC duskline_internals)
if(WIN32)
    target_link_libraries(duskline_headless PRIVATE opengl32)
else()
    find_package(OpenGL REQUIRED COMPONENTS EGL)
    target_link_libraries(duskline_headless PRIVATE OpenGL::EGL)
endif()

duskline_program(duskline
    autolight_command.cpp bake_command.cpp drawing_commands.cpp export_command.cpp file_commands.cpp
    headless_renderer.cpp main.cpp project_commands.cpp scene_check.cpp scene_input.cpp sheet_command.cpp source_commands.cpp)
# Apart, since it reads windows.h.
target_sources(duskline PRIVATE process.cpp)
set_source_files_properties(process.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(duskline PRIVATE DUSKLINE_VERSION="${PROJECT_VERSION}")
if(TARGET duskline_loadable)
    add_dependencies(duskline duskline_loadable)
endif()
target_link_libraries(duskline PRIVATE duskline_exchange duskline_headless Boost::headers CLI11::CLI11)
install(TARGETS duskline)
