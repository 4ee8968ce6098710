# Settings that every target of the project shares.
function(duskline_configure target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON
        UNITY_BUILD ${DUSKLINE_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    if(EMSCRIPTEN) # It is all one module, which that would only make larger.
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE OFF)
    endif()
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wconversion -Wshadow
            "$<$<COMPILE_LANGUAGE:CXX>:-Wold-style-cast;-Wnon-virtual-dtor;-Woverloaded-virtual>"
            -Wimplicit-fallthrough -Wformat=2)
        if(DUSKLINE_UNITY_BUILD) # GCC takes an included source for a header.
            target_compile_options(${target} PRIVATE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
        endif()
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

# Makes <FUNCTION>(name), declared in HEADER, return the text of each file by its name.
function(duskline_embed_text target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;HEADER" "FILES")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${arg_FUNCTION}.cpp)
    set(script ${PROJECT_SOURCE_DIR}/cmake/EmbedText.cmake)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${source} -DFUNCTION=${arg_FUNCTION}
            -DHEADER=${arg_HEADER} "-DFILES=${arg_FILES}" -P ${script}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        DEPENDS ${arg_FILES} ${script}
        VERBATIM)
    target_sources(${target} PRIVATE ${source})
endfunction()
