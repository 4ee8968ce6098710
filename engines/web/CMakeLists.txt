# The C API as a WebAssembly module. src/ calls that API directly, and only what
# src/native.ts declares is linked.
set(declarations ${CMAKE_CURRENT_SOURCE_DIR}/src/native.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
file(READ ${declarations} text)
string(REGEX MATCHALL "_duskline[A-Za-z]+" functions "${text}")
list(REMOVE_DUPLICATES functions)
list(JOIN functions "," functions)

duskline_program(duskline_web gl_loader.cpp libc.cpp)
target_link_libraries(duskline_web PRIVATE duskline_internals FastFloat::fast_float)
set_target_properties(duskline_web PROPERTIES OUTPUT_NAME duskline
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dist)
target_link_options(duskline_web PRIVATE --no-entry -Wl,--wrap=strtod
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=2MB -sMALLOC=emmalloc
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    # Like functions side by side compress better.
    --profiling-funcs -sBINARYEN_EXTRA_PASSES=--traps-never-happen,--converge,--reorder-functions-by-name
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    -sEXPORTED_FUNCTIONS=_malloc,_free,${functions}
    -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8,addFunction,UTF8ToString,stringToNewUTF8)
# Their names were kept only to sort them by.
add_custom_command(TARGET duskline_web POST_BUILD
    COMMAND ${CMAKE_STRIP} $<TARGET_FILE_DIR:duskline_web>/duskline.wasm VERBATIM)
