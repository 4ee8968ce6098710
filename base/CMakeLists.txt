duskline_library(base OBJECT
    box_grid.cpp box_tree.cpp files.cpp mention.cpp message.cpp packing.cpp polygon.cpp
    polygon_union.cpp text.cpp triangulator.cpp)
duskline_system_source(duskline_base file_system_windows.cpp file_system_posix.cpp)
target_link_libraries(duskline_base PUBLIC Boost::headers PRIVATE FastFloat::fast_float ZLIB::ZLIB)
target_include_directories(duskline_base PUBLIC ${PROJECT_SOURCE_DIR} include)
