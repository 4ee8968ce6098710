cmake_minimum_required(VERSION 3.25)
project(Duskline VERSION 0.1.0 LANGUAGES CXX)

option(DUSKLINE_BUILD_CLI "Build the duskline command" ${PROJECT_IS_TOP_LEVEL})
option(DUSKLINE_BUILD_EDITOR "Build the editor plugin and its host (needs Qt)" ${PROJECT_IS_TOP_LEVEL})
option(DUSKLINE_BUILD_EXAMPLES "Build the examples, of which F5 runs one (needs SDL2)" ${DUSKLINE_BUILD_EDITOR})
option(DUSKLINE_BUILD_TESTS "Build the tests and benchmarks (needs Qt and the command)" OFF)
option(DUSKLINE_SANITIZE "Build with ASan and UBSan, and link the fuzzers (needs Clang)" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(cmake/Targets.cmake)

# The build tree is laid out like an installation, so programs find their files the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_BINDIR})

if(BUILD_SHARED_LIBS)
    # From a program, and from the plugin's folder.
    file(RELATIVE_PATH libdir_from_bindir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
    set(CMAKE_INSTALL_RPATH $ORIGIN/${libdir_from_bindir} $ORIGIN/..)
endif()

if(DUSKLINE_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
    add_compile_definitions(DUSKLINE_SANITIZED _GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Boost 1.74 REQUIRED) # Headers only.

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
if(DUSKLINE_BUILD_EDITOR)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Svg Network LinguistTools)
    add_subdirectory(editor)
    add_subdirectory(plugin)
endif()
if(DUSKLINE_BUILD_EXAMPLES)
    add_subdirectory(examples)
endif()
if(DUSKLINE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/Packages.cmake)
