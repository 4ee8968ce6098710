find_package(GIF REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(zstd REQUIRED)
find_path(VPX_INCLUDE_DIR vpx/vpx_encoder.h REQUIRED)
find_library(VPX_LIBRARY vpx REQUIRED)

duskline_library(exchange STATIC
    autolight/autolight.cpp
    autolight/backdrop_finder.cpp
    autolight/days.cpp
    autolight/ground_finder.cpp
    autolight/lamp_finder.cpp
    autolight/level_survey.cpp
    autolight/panes.cpp
    autolight/pixel_shares.cpp
    autolight/side_survey.cpp
    autolight/sky_tile_finder.cpp
    bake/bake.cpp
    bake/bake_tile.cpp
    bake/hours.cpp
    export/engines.cpp
    export/export.cpp
    export/file_copier.cpp
    export/godot_game.cpp
    export/love_game.cpp
    export/output_folder.cpp
    export/web_page.cpp
    import/common/grid_builder.cpp
    import/common/import_log.cpp
    import/common/sheet_namer.cpp
    import/common/xml.cpp
    import/import.cpp
    import/ldtk/entities.cpp
    import/ldtk/level.cpp
    import/ldtk/project.cpp
    import/ldtk/tilesets.cpp
    import/sheets/json_frames.cpp
    import/sheets/plist.cpp
    import/sheets/sheet_file.cpp
    import/sheets/tags.cpp
    import/tiled/cells.cpp
    import/tiled/element.cpp
    import/tiled/from_xml.cpp
    import/tiled/library.cpp
    import/tiled/objects.cpp
    import/tiled/projection.cpp
    import/tiled/properties.cpp
    import/tiled/shapes.cpp
    import/tiled/tiled_map.cpp
    import/worlds/world_files.cpp
    preview/day_film.cpp
    preview/day_sheet.cpp
    preview/gif.cpp
    preview/webm.cpp
    project/batch.cpp
    project/ledger.cpp
    project/level_list.cpp
    project/project_autolight.cpp
    project/project_check.cpp
    project/project_export.cpp
    project/project_sync.cpp
    sync/content_shift.cpp
    sync/departures.cpp
    sync/linking.cpp
    sync/matching.cpp
    sync/merge.cpp
    sync/merged_order.cpp
    sync/sheet_changes.cpp
    sync/sync.cpp)
duskline_unity_by_folder(duskline_exchange)
file(RELATIVE_PATH engines_from_bindir ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/duskline)
target_compile_definitions(duskline_exchange PRIVATE DUSKLINE_VERSION="${PROJECT_VERSION}"
    DUSKLINE_ENGINES_FROM_BINDIR="${engines_from_bindir}")
file(GLOB bake_notes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/bake/*)
duskline_embed_text(duskline_exchange FUNCTION embeddedBakeFile HEADER exchange/bake/bake.h FILES ${bake_notes})
file(GLOB days CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/days/*.dusk)
duskline_embed_text(duskline_exchange FUNCTION embeddedDay HEADER resources/day_presets.h FILES ${days})
file(GLOB love CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/engines/love/*/*.lua)
duskline_embed_text(duskline_exchange FUNCTION embeddedLoveFile HEADER exchange/export/love_game.h
    FILES ${love} ${PROJECT_SOURCE_DIR}/runtime/include/duskline/duskline_c.h)
target_include_directories(duskline_exchange SYSTEM PRIVATE ${VPX_INCLUDE_DIR})
target_link_libraries(duskline_exchange
    PUBLIC duskline_internals
    PRIVATE GIF::GIF nlohmann_json::nlohmann_json pugixml::pugixml Threads::Threads ${VPX_LIBRARY} ${DUSKLINE_ZSTD})
