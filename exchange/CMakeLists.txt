find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(zstd REQUIRED)

duskline_library(exchange STATIC
    bake/bake.cpp
    bake/bake_tile.cpp
    bake/bounce.cpp
    bake/hours.cpp
    day/day_film.cpp
    day/day_sheet.cpp
    export.cpp
    import.cpp
    import/grid_builder.cpp
    import/import_log.cpp
    import/sheet_namer.cpp
    import/xml.cpp
    ldtk/entities.cpp
    ldtk/level.cpp
    ldtk/project.cpp
    ldtk/tilesets.cpp
    output_folder.cpp
    sheets/json_frames.cpp
    sheets/plist.cpp
    sheets/sheet_file.cpp
    sheets/tags.cpp
    sync.cpp
    sync/content_shift.cpp
    sync/departures.cpp
    sync/matching.cpp
    sync/merge.cpp
    sync/merged_order.cpp
    sync/sheet_changes.cpp
    tiled/cells.cpp
    tiled/element.cpp
    tiled/from_xml.cpp
    tiled/library.cpp
    tiled/objects.cpp
    tiled/projection.cpp
    tiled/properties.cpp
    tiled/shapes.cpp
    tiled/tiled_map.cpp)
duskline_unity_by_folder(duskline_exchange)
file(GLOB days CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/days/*.dusk)
duskline_embed_text(duskline_exchange FUNCTION embeddedDay HEADER resources/day_presets.h FILES ${days})
target_link_libraries(duskline_exchange
    PUBLIC duskline_internals
    PRIVATE GIF::GIF nlohmann_json::nlohmann_json pugixml::pugixml Threads::Threads zstd::libzstd_shared)
