# Settings that every target of the project shares.
function(duskline_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
        UNITY_BUILD ${DUSKLINE_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    if(EMSCRIPTEN) # It is all one module, which that would only make larger.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    endif()
    if(WIN32)
        target_compile_definitions(${target} PRIVATE NOMINMAX=1 WIN32_LEAN_AND_MEAN)
        target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wa,-mbig-obj>)
        duskline_windows_resources(${target})
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            "$<$<COMPILE_LANGUAGE:C,CXX>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Wshadow;-Wimplicit-fallthrough;-Wformat=2>"
            "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>")
        if(DUSKLINE_UNITY_BUILD) # GCC takes an included source for a header.
            target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
        endif()
    endif()
endfunction()

# Gives a DLL its version information, and a program its icon and its manifest too.
function(duskline_windows_resources target)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "EXECUTABLE|SHARED|MODULE")
        string(COMPARE EQUAL ${type} EXECUTABLE is_program)
        configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/windows/resources.rc.in ${target}.rc @ONLY)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    endif()
    if(MINGW AND is_program) # As much stack as elsewhere, which the limits on nesting count on.
        target_link_options(${target} PRIVATE LINKER:--stack,8388608)
    endif()
endfunction()

# Adds the one of two sources that is for this system. The macros of windows.h stay out of the unity file.
function(duskline_system_source target for_windows for_others)
    target_sources(${target} PRIVATE $<IF:$<PLATFORM_ID:Windows>,${for_windows},${for_others}>)
    set_source_files_properties(${for_windows} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# For a library that other people's programs load: on Windows it needs no DLL beside it.
function(duskline_self_contained target)
    if(MINGW)
        set_target_properties(${target} PROPERTIES PREFIX "")
        target_link_options(${target} PRIVATE -static)
    endif()
endfunction()

# duskline_library(NAME OBJECT|STATIC|SHARED|MODULE SOURCES...) makes the target duskline_NAME.
function(duskline_library name kind)
    add_library(duskline_${name} ${kind} ${ARGN})
    duskline_configure(duskline_${name})
endfunction()

function(duskline_program target)
    add_executable(${target} ${ARGN})
    duskline_configure(${target})
endfunction()

# Gives each folder of a large target a unity file of its own, so that an edit recompiles less.
function(duskline_unity_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^[a-z_/]+\\.cpp$")
    foreach(source IN LISTS sources)
        string(REGEX MATCH "^[a-z_]+/" folder ${source})
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# Makes <FUNCTION>(name), declared in HEADER, return the text of each file by its name. MINIFIED drops
# the comments and the indentation of GLSL.
function(duskline_embed_text target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "MINIFIED" "FUNCTION;HEADER" "FILES")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DFUNCTION=${arg_FUNCTION}
            -DHEADER=${arg_HEADER} -DIS_CODE=${arg_MINIFIED} "-DFILES=${arg_FILES}" -P ${script}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${arg_FILES} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
endfunction()
