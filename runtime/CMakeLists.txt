find_package(Threads REQUIRED)

# Games link one library, which holds the folders below this one too.
set(parts base image scene frame shaders render effects)
list(TRANSFORM parts PREPEND duskline_)

set(kind STATIC)
if(BUILD_SHARED_LIBS)
    set(kind SHARED)
endif()
duskline_library(runtime ${kind}
    c/boundary.cpp
    c/project.cpp
    c/renderer.cpp
    c/world.cpp
    project.cpp
    rehearsal.cpp
    renderer.cpp
    scene_renderer.cpp
    world/day_clock.cpp
    world/file_stamps.cpp
    world/loading.cpp
    world/object_registry.cpp
    world/properties.cpp
    world/property_values.cpp
    world/registry_reload.cpp
    world/spawning.cpp
    world/states.cpp
    world/world.cpp)
duskline_embed_text(duskline_runtime FUNCTION embeddedPresets HEADER resources/built_in_presets.h
    FILES ${PROJECT_SOURCE_DIR}/resources/presets/lights.dusk)
add_library(Duskline::runtime ALIAS duskline_runtime)
set_target_properties(duskline_runtime PROPERTIES OUTPUT_NAME duskline EXPORT_NAME runtime
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
foreach(part IN LISTS parts)
    target_link_libraries(duskline_runtime PRIVATE $<BUILD_INTERFACE:${part}>)
endforeach()
target_link_libraries(duskline_runtime PRIVATE PNG::PNG JPEG::JPEG ZLIB::ZLIB Threads::Threads)
target_include_directories(duskline_runtime PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/base/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# For the project's own programs, which also see the headers that are not installed.
add_library(duskline_internals INTERFACE)
target_link_libraries(duskline_internals INTERFACE duskline_runtime)
target_include_directories(duskline_internals INTERFACE ${PROJECT_SOURCE_DIR})

install(TARGETS duskline_runtime EXPORT DusklineTargets)
install(DIRECTORY include/ ${PROJECT_SOURCE_DIR}/base/include/ TYPE INCLUDE)
