# Also a project of its own: configure this folder with CMAKE_PREFIX_PATH set to an installation.
cmake_minimum_required(VERSION 3.25)
project(DusklineExamples LANGUAGES CXX)

if(NOT TARGET Duskline::runtime)
    find_package(Duskline REQUIRED)
endif()
find_package(SDL2 REQUIRED)

add_executable(lantern lantern/main.cpp)
target_link_libraries(lantern PRIVATE Duskline::runtime SDL2::SDL2)
if(COMMAND duskline_configure)
    duskline_configure(lantern)
endif()
