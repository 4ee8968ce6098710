# Also a project of its own: configure this folder with CMAKE_PREFIX_PATH set to an installation.
cmake_minimum_required(VERSION 3.25)
project(DusklineExamples LANGUAGES C CXX)

if(NOT TARGET Duskline::runtime)
    find_package(Duskline REQUIRED)
endif()
find_package(SDL2 REQUIRED)
find_package(OpenGL REQUIRED)

add_executable(duskline-lantern
    lantern/hero.cpp lantern/hero_sheet.cpp lantern/journey.cpp lantern/main.cpp lantern/window.cpp)
target_link_libraries(duskline-lantern PRIVATE Duskline::runtime $<$<PLATFORM_ID:Windows>:SDL2::SDL2main> SDL2::SDL2)
install(TARGETS duskline-lantern)

add_executable(overlay overlay/main.c)
target_link_libraries(overlay PRIVATE Duskline::runtime SDL2::SDL2 OpenGL::GL)
set(examples duskline-lantern overlay)

if(TARGET Duskline::editor_plugin)
    find_package(Qt6 REQUIRED COMPONENTS Widgets)
    add_executable(level-tool qt_host/main.cpp)
    target_link_libraries(level-tool PRIVATE Duskline::editor_interface Qt6::Widgets)
    target_compile_definitions(level-tool PRIVATE
        DUSKLINE_EDITOR_PLUGIN="$<TARGET_FILE:Duskline::editor_plugin>")
    list(APPEND examples level-tool)
endif()

if(COMMAND duskline_configure)
    foreach(example IN LISTS examples)
        duskline_configure(${example})
    endforeach()
endif()
