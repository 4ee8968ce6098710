duskline_library(base OBJECT box_tree.cpp durable_write_posix.cpp files.cpp polygon.cpp text.cpp)
target_include_directories(duskline_base PUBLIC ${PROJECT_SOURCE_DIR} include)
