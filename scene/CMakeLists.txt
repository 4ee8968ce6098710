duskline_library(scene OBJECT
    animated.cpp
    file/json_cursor.cpp
    file/json_text.cpp
    file/reader.cpp
    file/scene_paths.cpp
    file/value_text.cpp
    file/writer.cpp
    index.cpp
    problems.cpp
    property.cpp
    sprite_frame.cpp
    tables/effect_tables.cpp
    tables/light_table.cpp
    tables/scene_table.cpp
    tables/sprite_table.cpp)
target_link_libraries(duskline_scene PUBLIC duskline_base PRIVATE nlohmann_json::nlohmann_json)
