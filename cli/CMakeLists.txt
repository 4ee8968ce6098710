find_package(CLI11 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)

duskline_library(headless STATIC canvas.cpp headless_context_egl.cpp)
target_link_libraries(duskline_headless PUBLIC duskline_internals PRIVATE OpenGL::EGL)

duskline_program(duskline
    autolight_command.cpp bake_command.cpp drawing_commands.cpp export_command.cpp file_commands.cpp
    headless_renderer.cpp main.cpp own_files_linux.cpp project_commands.cpp scene_check.cpp scene_input.cpp sheet_command.cpp source_commands.cpp)
target_compile_definitions(duskline PRIVATE DUSKLINE_VERSION="${PROJECT_VERSION}")
if(TARGET duskline_loadable)
    add_dependencies(duskline duskline_loadable)
endif()
target_link_libraries(duskline PRIVATE duskline_exchange duskline_headless CLI11::CLI11)
install(TARGETS duskline)
