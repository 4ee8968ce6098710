# The build tree holds each add-on as a Godot project takes it, and so does an installation.
set(place ${CMAKE_INSTALL_LIBDIR}/duskline/godot)
set(built ${PROJECT_BINARY_DIR}/${place})

duskline_library(godot MODULE
    extension/entry.cpp extension/painter.cpp extension/painter_class.cpp extension/variant.cpp
    extension/world_class.cpp)
target_link_libraries(duskline_godot PRIVATE duskline_headless)
add_dependencies(duskline duskline_godot)
set_target_properties(duskline_godot PROPERTIES CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${built}/addons/duskline/bin)
target_compile_definitions(duskline_godot PRIVATE DUSKLINE_BUILDING_RUNTIME) # So that its entry is exported.
duskline_self_contained(duskline_godot)
if(LINUX) # A game may load another copy of the runtime.
    target_link_options(duskline_godot PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/extension/exports.map)
endif()

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} addons/* starter/*)
foreach(file IN LISTS files)
    configure_file(${file} ${built}/${file} COPYONLY)
endforeach()
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${built}/addons/duskline/LICENSE.txt COPYONLY)

install(DIRECTORY addons starter DESTINATION ${place})
install(FILES ${built}/addons/duskline/LICENSE.txt DESTINATION ${place}/addons/duskline)
install(TARGETS duskline_godot DESTINATION ${place}/addons/duskline/bin)
