enable_language(CXX) # A game in C is linked with the C++ library too.
include(CMakeFindDependencyMacro)
find_dependency(PNG)
find_dependency(JPEG)
find_dependency(ZLIB)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/DusklineTargets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/DusklineEditorTargets.cmake OPTIONAL) # The SDK has no editor.
