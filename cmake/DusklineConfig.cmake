include(CMakeFindDependencyMacro)
find_dependency(PNG)
find_dependency(JPEG)
include(${CMAKE_CURRENT_LIST_DIR}/DusklineTargets.cmake)
