find_package(ZLIB REQUIRED)

duskline_library(exchange STATIC export.cpp)
target_link_libraries(duskline_exchange PUBLIC duskline_internals PRIVATE ZLIB::ZLIB)
