duskline_library(image OBJECT image.cpp jpeg.cpp png.cpp resample.cpp trace.cpp)
target_link_libraries(duskline_image PUBLIC duskline_base PRIVATE PNG::PNG JPEG::JPEG)
