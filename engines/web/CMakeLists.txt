# The C API as a WebAssembly module. It has no code of its own: src/ calls that API directly, and
# only what src/native.ts declares is linked.
set(declarations ${CMAKE_CURRENT_SOURCE_DIR}/src/native.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${declarations})
file(READ ${declarations} text)
string(REGEX MATCHALL "_duskline[A-Za-z]+" functions "${text}")
list(REMOVE_DUPLICATES functions)
list(JOIN functions "," functions)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_executable(duskline_web ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_link_libraries(duskline_web PRIVATE duskline_runtime)
set_target_properties(duskline_web PROPERTIES OUTPUT_NAME duskline
    RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dist)
target_link_options(duskline_web PRIVATE --no-entry
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=2MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
    -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
    -sEXPORTED_FUNCTIONS=_malloc,_free,_emscripten_webgl_get_proc_address,${functions}
    -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8,addFunction,UTF8ToString,stringToNewUTF8)
