duskline_library(image OBJECT
    aseprite/blend.cpp aseprite/flatten.cpp aseprite/parse.cpp
    color_table.cpp cube.cpp image.cpp jpeg.cpp normals.cpp opacity_map.cpp png.cpp resample.cpp
    trace.cpp)
target_link_libraries(duskline_image PUBLIC duskline_base PRIVATE PNG::PNG JPEG::JPEG)
