cmake_minimum_required(VERSION 3.25)
project(Duskline VERSION 0.1.0 LANGUAGES CXX)

option(DUSKLINE_BUILD_CLI "Build the duskline command" ${PROJECT_IS_TOP_LEVEL})
option(DUSKLINE_BUILD_EDITOR "Build the editor plugin and its host (needs Qt)" ${PROJECT_IS_TOP_LEVEL})
option(DUSKLINE_BUILD_EXAMPLES "Build the example game (needs SDL2)" OFF)
option(DUSKLINE_BUILD_TESTS "Build the tests and benchmarks (needs all of the above)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

# The build tree is laid out like an installation, so programs find their files the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})

find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)

add_subdirectory(base)
add_subdirectory(image)
add_subdirectory(scene)
add_subdirectory(gl)
add_subdirectory(shaders)
add_subdirectory(effects)
add_subdirectory(runtime)
if(DUSKLINE_BUILD_CLI OR DUSKLINE_BUILD_EDITOR)
    add_subdirectory(exchange)
endif()
if(DUSKLINE_BUILD_CLI)
    add_subdirectory(cli)
endif()

include(CMakePackageConfigHelpers)
write_basic_package_version_file(DusklineConfigVersion.cmake COMPATIBILITY SameMajorVersion)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Duskline)
install(EXPORT DusklineTargets NAMESPACE Duskline:: DESTINATION ${package_dir})
install(FILES cmake/DusklineConfig.cmake ${PROJECT_BINARY_DIR}/DusklineConfigVersion.cmake
    DESTINATION ${package_dir})
