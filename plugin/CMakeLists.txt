add_library(duskline_editor_interface INTERFACE)
add_library(Duskline::editor_interface ALIAS duskline_editor_interface)
set_target_properties(duskline_editor_interface PROPERTIES EXPORT_NAME editor_interface)
target_include_directories(duskline_editor_interface INTERFACE
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/interface> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# A game that finds the installed package must not need Qt.
target_link_libraries(duskline_editor_interface INTERFACE $<BUILD_INTERFACE:Qt6::Widgets>)

set(plugin_dir ${CMAKE_INSTALL_LIBDIR}/duskline)
duskline_library(editor_plugin MODULE qt/plugin.cpp)
add_library(Duskline::editor_plugin ALIAS duskline_editor_plugin)
set_target_properties(duskline_editor_plugin PROPERTIES EXPORT_NAME editor_plugin
    AUTOMOC ON PREFIX "" OUTPUT_NAME editor CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${plugin_dir})
target_link_libraries(duskline_editor_plugin PRIVATE duskline_editor duskline_editor_interface)
if(LINUX)
    # A host may link a runtime of another version, and must not be handed ours.
    target_link_options(duskline_editor_plugin PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
endif()

file(RELATIVE_PATH plugin_from_bindir
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/duskline)
file(RELATIVE_PATH samples_from_bindir
    ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/duskline/samples)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/duskline)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/resources/samples
    ${PROJECT_BINARY_DIR}/${CMAKE_INSTALL_DATADIR}/duskline/samples SYMBOLIC RESULT linked)
duskline_library(host STATIC host/hand_over.cpp host/host_window.cpp host/theme.cpp)
set_target_properties(duskline_host PROPERTIES AUTOMOC ON)
target_compile_definitions(duskline_host PRIVATE DUSKLINE_SAMPLES_FROM_BINDIR="${samples_from_bindir}")
target_include_directories(duskline_host PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(duskline_host PUBLIC duskline_editor_interface PRIVATE Qt6::Network)

duskline_program(duskline-editor host/main.cpp)
qt_add_resources(duskline-editor host_icon
    PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources/icons
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/duskline.png)
target_compile_definitions(duskline-editor PRIVATE
    DUSKLINE_VERSION="${PROJECT_VERSION}"
    DUSKLINE_PLUGIN_FROM_BINDIR="${plugin_from_bindir}/editor${CMAKE_SHARED_MODULE_SUFFIX}")
set_target_properties(duskline-editor PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(duskline-editor PRIVATE duskline_host)
add_dependencies(duskline-editor duskline_editor_plugin)

install(TARGETS duskline-editor)
install(TARGETS duskline_editor_interface EXPORT DusklineEditorTargets)
install(TARGETS duskline_editor_plugin EXPORT DusklineEditorTargets DESTINATION ${plugin_dir})
install(EXPORT DusklineEditorTargets NAMESPACE Duskline:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/Duskline)
install(DIRECTORY interface/ TYPE INCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/samples
    DESTINATION ${CMAKE_INSTALL_DATADIR}/duskline PATTERN source EXCLUDE)
if(WIN32)
    return()
endif()
set(resources ${PROJECT_SOURCE_DIR}/resources)
install(FILES ${resources}/desktop/duskline-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${resources}/desktop/duskline.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ${resources}/icons/source/duskline.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
