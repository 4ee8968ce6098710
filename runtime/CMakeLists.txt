find_package(Threads REQUIRED)

duskline_library(api OBJECT
    c/boundary.cpp
    c/project.cpp
    c/renderer.cpp
    c/world.cpp
    c/world_play.cpp
    project.cpp
    rehearsal.cpp
    renderer.cpp
    scene_renderer.cpp
    world/animations.cpp
    world/day_clock.cpp
    world/file_stamps.cpp
    world/identities.cpp
    world/lamps.cpp
    world/loading.cpp
    world/object_registry.cpp
    world/properties.cpp
    world/property_values.cpp
    world/registry_reload.cpp
    world/restoring.cpp
    world/saved_game_text.cpp
    world/saving.cpp
    world/snapshot.cpp
    world/spawning.cpp
    world/states.cpp
    world/tiles.cpp
    world/world.cpp)
duskline_unity_by_folder(duskline_api)
duskline_embed_text(duskline_api FUNCTION embeddedPresets HEADER resources/built_in_presets.h
    FILES ${PROJECT_SOURCE_DIR}/resources/presets/lights.dusk)
target_include_directories(duskline_api PRIVATE include)
target_link_libraries(duskline_api PRIVATE duskline_effects nlohmann_json::nlohmann_json Threads::Threads)

# Games link one library, which holds the folders below this one too.
set(parts base image scene frame shaders render effects api)
list(TRANSFORM parts PREPEND duskline_)
set_target_properties(${parts} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
if(WIN32)
    set_property(TARGET ${parts} APPEND PROPERTY COMPILE_DEFINITIONS DUSKLINE_BUILDING_RUNTIME)
endif()

function(duskline_whole_runtime name kind)
    duskline_library(${name} ${kind})
    set(target duskline_${name})
    foreach(part IN LISTS parts)
        target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${part}>)
    endforeach()
    target_link_libraries(${target} PRIVATE PNG::PNG JPEG::JPEG ZLIB::ZLIB Threads::Threads)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/base/include>
        $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    if(LINUX AND NOT kind STREQUAL STATIC)
        target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    endif()
endfunction()

# For the project's own programs, which also see what is neither installed nor exported.
add_library(duskline_internals INTERFACE)
target_include_directories(duskline_internals INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(duskline_internals SYSTEM INTERFACE ${DUSKLINE_GLES3_INCLUDE_DIR})
if(BUILD_SHARED_LIBS)
    duskline_whole_runtime(runtime SHARED)
    duskline_whole_runtime(archive STATIC)
    set_target_properties(duskline_archive PROPERTIES EXCLUDE_FROM_ALL ON)
    target_link_libraries(duskline_internals INTERFACE duskline_archive)
else()
    duskline_whole_runtime(runtime STATIC)
    target_link_libraries(duskline_internals INTERFACE duskline_runtime)
endif()
add_library(Duskline::runtime ALIAS duskline_runtime)
set_target_properties(duskline_runtime PROPERTIES OUTPUT_NAME duskline EXPORT_NAME runtime
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

# What an export hands to an engine that loads its libraries at run time.
if(DUSKLINE_BUILD_CLI AND NOT DUSKLINE_SANITIZE)
    duskline_whole_runtime(loadable MODULE)
    set_target_properties(duskline_loadable PROPERTIES OUTPUT_NAME duskline
        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_LIBDIR}/duskline)
    duskline_self_contained(duskline_loadable)
    install(TARGETS duskline_loadable DESTINATION ${CMAKE_INSTALL_LIBDIR}/duskline)
endif()

install(TARGETS duskline_runtime EXPORT DusklineTargets)
install(DIRECTORY include/ ${PROJECT_SOURCE_DIR}/base/include/ TYPE INCLUDE)
