duskline_library(base OBJECT durable_write_posix.cpp files.cpp text.cpp)
target_include_directories(duskline_base PUBLIC ${PROJECT_SOURCE_DIR} include)
