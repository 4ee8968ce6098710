find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

duskline_library(test_main STATIC support/main.cpp)
target_link_libraries(duskline_test_main PUBLIC Qt6::Test)
target_include_directories(duskline_test_main PUBLIC ${PROJECT_SOURCE_DIR})

# Most of a test's build time would go on optimising it.
function(duskline_unoptimised target)
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>
        $<$<BOOL:${DUSKLINE_SANITIZE}>:-fno-sanitize=fuzzer-no-link>)
endfunction()
duskline_unoptimised(duskline_test_main)

# duskline_suite(FOLDER/NAME [PICTURES | WINDOW] [HIDPI] [RELEASE] [LINK libraries...])
# Adds a suite to the program FOLDER_tests. PICTURES runs it at the default quality on GL 3.3 and on
# GLES 3.0, and at high quality. WINDOW gives it a display. HIDPI adds a run at 150%. RELEASE leaves it
# to scripts/check-release.
function(duskline_suite path)
    cmake_parse_arguments(PARSE_ARGV 1 arg "PICTURES;WINDOW;HIDPI;RELEASE" "" "LINK")
    get_filename_component(name ${path} NAME)
    get_filename_component(folder ${path} DIRECTORY)
    set(target ${folder}_tests)
    if(NOT TARGET ${target})
        duskline_program(${target})
        duskline_unoptimised(${target})
        set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    endif()
    set(source ${CMAKE_CURRENT_SOURCE_DIR}/${path}_test.cpp)
    add_custom_command(OUTPUT ${name}_test.moc
        COMMAND ${CMAKE_COMMAND} -DMOC=$<TARGET_FILE:Qt6::moc> -DSOURCE=${source}
            -DOUTPUT=${name}_test.moc -P ${CMAKE_CURRENT_SOURCE_DIR}/RunMoc.cmake
        DEPENDS ${source} RunMoc.cmake
        VERBATIM)
    target_sources(${target} PRIVATE ${source} ${name}_test.moc)
    target_link_libraries(${target} PRIVATE duskline_test_main ${support} ${arg_LINK})

    set(run $<TARGET_FILE:${target}> ${name})
    if(arg_WINDOW)
        set(run ${CMAKE_CURRENT_SOURCE_DIR}/with-display ${run})
    endif()
    add_test(NAME ${path} COMMAND ${run})
    if(arg_PICTURES)
        add_test(NAME ${path}/gles COMMAND ${run})
        add_test(NAME ${path}/high COMMAND ${run})
        set_tests_properties(${path} PROPERTIES ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3)
        set_tests_properties(${path}/high PROPERTIES ENVIRONMENT DUSKLINE_TEST_HIGH=1)
        set_tests_properties(${path}/gles PROPERTIES
            ENVIRONMENT "DUSKLINE_TEST_GLES=1;MESA_GLES_VERSION_OVERRIDE=3.0")
    endif()
    if(arg_HIDPI)
        add_test(NAME ${path}/hidpi COMMAND ${run})
        set_tests_properties(${path}/hidpi PROPERTIES ENVIRONMENT QT_SCALE_FACTOR=1.5)
    endif()
    if(arg_RELEASE)
        set_tests_properties(${path} PROPERTIES LABELS release)
    endif()
endfunction()

# These need no GL, and link none of what draws.
set(support duskline_base duskline_image duskline_scene duskline_frame)
duskline_suite(frame/evaluation)
duskline_suite(frame/queries)
if(NOT DUSKLINE_BUILD_RUNTIME)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Gui)
find_package(zstd REQUIRED)

duskline_library(test_support STATIC
    support/aseprite_file.cpp support/maps.cpp support/samples.cpp support/scratch.cpp support/sealed_room.cpp
    support/spy_gl.cpp support/studio.cpp support/town.cpp)
target_link_libraries(duskline_test_support
    PUBLIC duskline_exchange duskline_headless Qt6::Gui Qt6::Test)
target_compile_definitions(duskline_test_support PUBLIC
    DUSKLINE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    DUSKLINE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
add_dependencies(duskline_test_support duskline)
set(support duskline_test_support)

duskline_suite(base/geometry)
duskline_suite(image/image LINK ZLIB::ZLIB)
duskline_suite(scene/keys)
duskline_suite(scene/migrations)
duskline_suite(scene/presets)
duskline_suite(scene/scene_file)
duskline_suite(scene/timing)
duskline_suite(scene/version1)
duskline_suite(scene/version2)
duskline_suite(effects/custom_effect PICTURES)
duskline_suite(effects/depth PICTURES)
duskline_suite(effects/look PICTURES)
duskline_suite(effects/light PICTURES)
duskline_suite(effects/night PICTURES)
duskline_suite(effects/shadow PICTURES)
duskline_suite(effects/sky PICTURES)
duskline_suite(effects/stability PICTURES)
duskline_suite(effects/surface PICTURES)
duskline_suite(effects/sprite PICTURES)
duskline_suite(effects/vortex PICTURES)
duskline_suite(runtime/renderer PICTURES)
duskline_suite(runtime/world)
duskline_suite(runtime/playing)
duskline_suite(runtime/brightness)
duskline_suite(runtime/c_api)
duskline_suite(runtime/guest PICTURES)
add_test(NAME runtime/guest/compatibility COMMAND runtime_tests guest theHostsStateNeitherChangesNorMatters)
set_tests_properties(runtime/guest/compatibility PROPERTIES
    ENVIRONMENT MESA_GL_VERSION_OVERRIDE=3.3COMPAT)
duskline_suite(runtime/host_drawing PICTURES)
duskline_suite(runtime/probe)
duskline_suite(runtime/rates)
duskline_suite(runtime/repeats PICTURES)
duskline_suite(runtime/things)
duskline_suite(runtime/tiles PICTURES)
duskline_suite(exchange/aseprite)
duskline_suite(exchange/autolight)
duskline_suite(exchange/cases)
duskline_suite(exchange/corpus)
duskline_suite(exchange/export)
duskline_suite(exchange/bake WINDOW)
duskline_suite(exchange/faults)
duskline_suite(exchange/ldtk)
duskline_suite(exchange/ordinary_files)
duskline_suite(exchange/rasterizer)
duskline_suite(exchange/sheet PICTURES)
duskline_suite(exchange/sync)
duskline_suite(exchange/tiled LINK ZLIB::ZLIB zstd::libzstd_shared)
duskline_suite(cli/cli)
duskline_suite(cli/day_sheet)
duskline_suite(cli/import)
duskline_suite(cli/output)
add_subdirectory(fuzz)
if(NOT DUSKLINE_BUILD_EDITOR)
    return()
endif()

duskline_library(test_driver STATIC plugin/driver.cpp)
duskline_unoptimised(duskline_test_driver)
target_link_libraries(duskline_test_driver
    PUBLIC duskline_test_support duskline_editor_interface Qt6::OpenGLWidgets)
target_compile_definitions(duskline_test_driver PRIVATE
    DUSKLINE_PLUGIN_FILE="$<TARGET_FILE:duskline_editor_plugin>")

# Their cap on memory would stop ASan.
duskline_suite(cli/limits)
duskline_suite(cli/capacity RELEASE)
duskline_suite(editor/background WINDOW LINK duskline_editor)
duskline_suite(editor/history LINK duskline_editor)
duskline_suite(editor/translation LINK duskline_editor)
target_compile_definitions(editor_tests PRIVATE DUSKLINE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
duskline_suite(plugin/chinese WINDOW LINK duskline_test_driver)
duskline_suite(plugin/editing WINDOW LINK duskline_test_driver)
duskline_suite(plugin/habits WINDOW LINK duskline_test_driver)
duskline_suite(plugin/host WINDOW LINK duskline_test_driver duskline_host)
duskline_suite(plugin/palette WINDOW LINK duskline_test_driver)
duskline_suite(plugin/timeline WINDOW LINK duskline_test_driver)
duskline_suite(plugin/views WINDOW LINK duskline_test_driver)
duskline_suite(plugin/embedding WINDOW LINK duskline_test_driver)
duskline_suite(plugin/lighting_tools WINDOW LINK duskline_test_driver)
duskline_suite(plugin/map WINDOW LINK duskline_test_driver)
duskline_suite(plugin/panels WINDOW LINK duskline_test_driver)
duskline_suite(plugin/standing WINDOW LINK duskline_test_driver)
duskline_suite(plugin/recovery WINDOW LINK duskline_test_driver)
duskline_suite(plugin/shipping WINDOW LINK duskline_test_driver)
add_dependencies(plugin_tests duskline-lantern)
duskline_suite(plugin/tiled_extension WINDOW LINK duskline_test_driver)
duskline_suite(plugin/viewport WINDOW LINK duskline_test_driver)
duskline_suite(plugin/whole_job WINDOW HIDPI LINK duskline_test_driver)
duskline_suite(docs/reference)
duskline_suite(docs/schema)
duskline_suite(package/installed WINDOW)
duskline_suite(package/packages RELEASE)
target_compile_definitions(package_tests PRIVATE
    DUSKLINE_CMAKE="${CMAKE_COMMAND}"
    DUSKLINE_CPACK="${CMAKE_CPACK_COMMAND}"
    DUSKLINE_CXX="${CMAKE_CXX_COMPILER}"
    DUSKLINE_LAUNCHER="${CMAKE_CXX_COMPILER_LAUNCHER}"
    DUSKLINE_GENERATOR="${CMAKE_GENERATOR}"
    DUSKLINE_LIBDIR="${CMAKE_INSTALL_LIBDIR}"
    DUSKLINE_BINARY_DIR="${PROJECT_BINARY_DIR}")

duskline_library(workload STATIC benchmarks/workload.cpp)
target_link_libraries(duskline_workload PUBLIC duskline_test_support)
duskline_program(duskline-many-lights benchmarks/many_lights.cpp benchmarks/plot.cpp)
target_link_libraries(duskline-many-lights PRIVATE duskline_workload)
duskline_program(duskline-growth benchmarks/growth.cpp)
target_link_libraries(duskline-growth PRIVATE duskline_workload)
duskline_program(duskline-big-map benchmarks/big_map.cpp)
target_link_libraries(duskline-big-map PRIVATE duskline_internals)
duskline_program(duskline-big-scene benchmarks/big_scene.cpp)
target_link_libraries(duskline-big-scene PRIVATE duskline_test_driver)
