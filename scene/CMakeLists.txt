duskline_library(scene OBJECT
    animated.cpp
    file/effect_definition.cpp
    file/grid_text.cpp
    file/json_cursor.cpp
    file/json_text.cpp
    file/reader.cpp
    file/scene_paths.cpp
    file/sheet_text.cpp
    file/value_reader.cpp
    file/value_text.cpp
    file/writer.cpp
    index.cpp
    model/sheet.cpp
    model/tile_grid.cpp
    picks.cpp
    placement.cpp
    problems.cpp
    property.cpp
    sky_light.cpp
    tables/area_tables.cpp
    tables/effect_tables.cpp
    tables/light_table.cpp
    tables/map_tables.cpp
    tables/scene_table.cpp
    tables/sprite_table.cpp
    timing.cpp)
target_link_libraries(duskline_scene PUBLIC duskline_base PRIVATE nlohmann_json::nlohmann_json)
