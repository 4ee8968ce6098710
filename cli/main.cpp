#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "cli/commands.h"
#include "cli/process.h"
#include "cli/project_commands.h"
#include "exchange/autolight/autolight.h"
#include "exchange/bake/bake.h"
#include "exchange/preview/day_film.h"
#include "resources/day_presets.h"
#include "scene/project_file.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace {

using namespace duskline;

constexpr int badInput = 1;
constexpr int wrongUsage = 2;

// Unlike CLI::Range, this refuses "nan".
CLI::Validator numberIn(double min, double max) {
    return {[=](const std::string& text) {
                double number = 0;
                const bool good =
                    CLI::detail::lexical_cast(text, number) && min <= number && number <= max;
                return good ? std::string()
                            : "expected a number from " + formatNumber(min) + " to " +
                                  formatNumber(max) + ", found " + inQuotes(text);
            },
            ""};
}

template <class Enum>
void addChoice(CLI::App& command, const std::string& flag, Enum& value,
               const std::vector<std::string>& names, const std::string& help) {
    const auto choose = [&value, names](const std::string& name) {
        value = Enum(std::find(names.begin(), names.end(), name) - names.begin());
    };
    command
        .add_option_function<std::string>(flag, choose,
                                          help + " (default: " + names[std::size_t(value)] + ")")
        ->check(CLI::IsMember(names))
        ->option_text(CLI::detail::join(names, "|"));
}

CLI::Option* addPath(CLI::App& command, const std::string& name, std::filesystem::path& path,
                     const std::string& help) {
    const auto store = [&path](const std::string& text) { path = pathFromUtf8(text); };
    return command.add_option_function<std::string>(name, store, help)->required()->type_name("");
}

void addViewOption(CLI::App& command, std::optional<Rect>& view) {
    const auto setView = [&view](const std::vector<double>& v) {
        if (v.size() != 4 || v[2] <= 0 || v[3] <= 0)
            throw CLI::ValidationError("--view", "expected X,Y,W,H with W and H above 0");
        view = Rect{{v[0], v[1]}, {v[0] + v[2], v[1] + v[3]}};
    };
    command
        .add_option_function<std::vector<double>>("--view", setView,
                                                  "The rectangle to draw (default: 0,0 to size)")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->check(numberIn(-limits::coordinate, limits::coordinate))
        ->option_text("X,Y,W,H");
}

void addSheetOptions(CLI::App& command, cli::SheetOptions& options) {
    command.add_option("--hours", options.hours, "How many hours the sheet shows (default: 8)")
        ->check(CLI::IsMember({4, 8, 12, 24}))
        ->option_text("4|8|12|24");
    command
        .add_option("--width", options.width,
                    "Of each picture, in pixels (default: a longer side of 480, or 640 for a film)")
        ->check(numberIn(16, cli::SheetOptions::longestSide))
        ->type_name("W");
    command.add_option("--seconds", options.seconds, "How long a film is (default: 9.6)")
        ->check(numberIn(FilmOptions::lengths.min, FilmOptions::lengths.max))
        ->type_name("S");
    addViewOption(command, options.view);
    command.add_flag_callback(
        "--no-marks", [&options] { options.marks = false; },
        "Do not hatch what clips or is too dark");
}

void addAutolightOptions(CLI::App& command, AutolightOptions& options) {
    const std::vector<std::string> views(perspectiveNames.begin(), perspectiveNames.end());
    command
        .add_option_function<std::string>(
            "--perspective",
            [&options, views](const std::string& name) {
                options.perspective = Perspective(std::ranges::find(views, name) - views.begin());
            },
            "How the level is seen (default: guessed)")
        ->check(CLI::IsMember(views))
        ->option_text(CLI::detail::join(views, "|"));
    const std::vector<std::string> days(dayPresets.begin(), dayPresets.end());
    command
        .add_option("--day", options.day,
                    "One of " + CLI::detail::join(days, ", ") + " (default: guessed)")
        ->check(CLI::IsMember(days))
        ->option_text("NAME");
}

void addStateOption(CLI::App& command, cli::Shot& shot) {
    command
        .add_option("--state", shot.states,
                    "Switch on a state, such as rain or fog=0.5; may be repeated")
        ->allow_extra_args(false)
        ->option_text("NAME[=WEIGHT]");
}

void addDrawingOptions(CLI::App& command, cli::Shot& shot) {
    addStateOption(command, shot);
    command.add_option("--hide-layer", shot.hiddenLayers, "Leave a layer out; may be repeated")
        ->allow_extra_args(false)
        ->option_text("NAME");
    addChoice(command, "--technique", shot.options.technique, {"texture", "grid"},
              "How light is worked out");
    addChoice(command, "--quality", shot.options.quality, {"low", "medium", "high"},
              "How finely; high lights every pixel");
    command.add_flag("--gles", shot.gles, "Draw with OpenGL ES 3.0, as a phone would");
}

void addBakeOptions(CLI::App& command, cli::Shot& shot, BakeOptions& options, std::string& hours) {
    const auto within = [](Range range) { return numberIn(range.min, range.max); };
    command
        .add_option_function<std::vector<std::string>>(
            "--hours,--hour", [&hours](const auto& all) { hours = CLI::detail::join(all) + ','; },
            "Hours or moments, such as 6,12,dusk (default: chosen to follow the day)")
        ->allow_extra_args(false)
        ->option_text("H,...");
    command.add_option("--scale", shot.scale, "Texels per scene unit (default: 1)")
        ->check(within(BakeOptions::scales))
        ->type_name("K");
    command
        .add_option("--tile", options.tileSide,
                    "The longest side of a map, in texels (default: 2048)")
        ->check(within(BakeOptions::tileSides))
        ->type_name("N");
    command.add_option("--bounce", options.bounce, "Add bounced light, of strength 1 or as given")
        ->expected(0, 1)
        ->default_str("1")
        ->check(within(BakeOptions::bounces))
        ->option_text("[STRENGTH]");
    command
        .add_option("--reach", options.reach,
                    "How far bounced light carries (default: the scene's)")
        ->check(within(BakeOptions::reaches))
        ->type_name("PX");
    addViewOption(command, shot.view);
    addDrawingOptions(command, shot);
}

void addShotOptions(CLI::App& command, cli::Shot& shot) {
    const auto setHour = [&shot](const std::string& text) {
        double number = 0;
        shot.hour = CLI::detail::lexical_cast(text, number) ? number : parseClock(text);
        if (text.empty() || (shot.hour && !std::isfinite(*shot.hour)))
            throw CLI::ValidationError("--hour", "expected 19.5, 19:30 or a moment such as dusk");
        shot.moment = shot.hour ? "" : text;
    };
    command
        .add_option_function<std::string>("--hour", setHour,
                                          "The time of day, or a moment (default: the file's hour)")
        ->type_name("H");
    command.add_option("--time", shot.time, "Seconds of play, which move effects (default: 0)")
        ->check(numberIn(-1e12, 1e12))
        ->type_name("S");
    command.add_option("--scale", shot.scale, "Pixels per scene unit (default: 1)")
        ->check(numberIn(1e-4, 1e4))
        ->type_name("K");
    addViewOption(command, shot.view);
    command.add_flag("--unlit", shot.options.unlit, "Draw the art with no sky and no lights");
    command.add_flag_callback(
        "--no-parallax", [&shot] { shot.options.parallax = false; },
        "Draw every layer where it stands in the scene");
    command.add_flag("--neighbours", shot.options.neighbours,
                     "In a world, also draw the near parts of the levels round it");
    addDrawingOptions(command, shot);
}

int run(int argc, char** argv) {
    CLI::App app(
        "Imports, lights, draws, checks, exports and bakes Duskline scenes. Needs no display.",
        "duskline");
    app.set_version_flag("--version", "duskline " DUSKLINE_VERSION);
    app.require_subcommand(0, 1);
    app.get_formatter()->column_width(40);

    cli::Shot shot;
    std::filesystem::path output;
    cli::BenchOptions benchOptions;
    const auto addCommand = [&](const std::string& name, const std::string& help,
                                bool takesProject = false) {
        CLI::App* command = app.add_subcommand(name, help);
        addPath(*command, "SCENE", shot.scene,
                takesProject ? "A .dusk file, or a .duskproject for all its levels"
                             : "A .dusk file");
        return command;
    };

    CLI::App* render = addCommand("render", "Draw a scene to a PNG file");
    addPath(*render, "-o,--output", output, "The PNG file to write")->type_name("OUT.png");
    addShotOptions(*render, shot);
    cli::SheetOptions sheetOptions;
    CLI::App* sheet = addCommand("sheet", "Draw the day: hours side by side, or as a film");
    addPath(*sheet, "-o,--output", output, "The PNG, WebM or GIF file to write")->type_name("OUT");
    addSheetOptions(*sheet, sheetOptions);
    addStateOption(*sheet, shot);
    const CLI::App* check = addCommand("check", "List what is wrong with a scene", true);
    CLI::App* exporting =
        addCommand("export", "Copy a scene and all that it needs to a folder", true);
    addPath(*exporting, "-o,--output", output, "The folder to write")->type_name("DIR");
    Engine engine = Engine::None;
    addChoice(*exporting, "--for", engine, {engineNames.begin(), engineNames.end()},
              "Also write what an engine needs to run it");
    CLI::App* share = addCommand("share", "Write one HTML file that shows the live level", true);
    addPath(*share, "-o,--output", output, "The page to write")->type_name("OUT.html");
    BakeOptions bakeOptions;
    std::string hours;
    CLI::App* bake = addCommand("bake", "Write light maps for chosen hours, for any engine", true);
    addPath(*bake, "-o,--output", output, "The folder to write")->type_name("DIR");
    addChoice(*bake, "--for", engine, {"any", "godot"},
              "For Godot, DIR is a project, and also gets a node that plays the bake");
    addBakeOptions(*bake, shot, bakeOptions, hours);
    for (CLI::App* command : {exporting, bake})
        command->add_flag_callback(
            "--replace", [&] { bakeOptions.replace = Replace::AnyScenes; },
            "Replace the output of another scene of this name, or of this one before it moved");
    cli::Source source;
    CLI::App* importing =
        app.add_subcommand("import", "Make a scene from a map, or a project from a world");
    addPath(*importing, "MAP", source.file,
            "A Tiled map, an LDtk project or a sprite sheet; for a project, also a .world, a "
            ".tiled-project, a folder or a scene");
    addPath(*importing, "-o,--output", output,
            "The scene or the .duskproject to write; one that is there keeps its lighting")
        ->type_name("SCENE");
    importing
        ->add_option("--level", source.level, "Which level of an LDtk project (default: the first)")
        ->type_name("NAME");

    const CLI::App* sync =
        addCommand("sync", "Bring a scene up to date with its map and sprite sheets", true);

    AutolightOptions autolightOptions;
    CLI::App* autolight = addCommand("autolight", "Light a level in one step, and save it", true);
    addAutolightOptions(*autolight, autolightOptions);

    CLI::App* bench = addCommand("bench", "Time the frame that render draws");
    bench->add_option("--frames", benchOptions.frames, "How many frames to time (default: 60)")
        ->check(numberIn(1, 1e6))
        ->type_name("N");
    bench->add_flag_callback(
        "--move-lights", [&] { benchOptions.movingShare = 1; }, "Move every light in every frame");
    bench->add_option("--moving", benchOptions.movingShare, "Move just this share of them")
        ->check(numberIn(0, 1))
        ->type_name("SHARE");
    bench->add_option("--pan", benchOptions.pan, "Move the camera so many pixels a frame")
        ->check(numberIn(-1e4, 1e4))
        ->type_name("PIXELS");
    bench->add_flag("--play", benchOptions.play,
                    "Run the clock and move the camera, as a game does");
    bench->add_flag("--prepare", benchOptions.prepares,
                    "Build the shaders first, as a loading screen does");
    bench->add_flag("--passes", benchOptions.passes, "Also say how long each pass takes");
    addShotOptions(*bench, shot);

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongUsage;
    }
    try {
        if (importing->parsed() && isProjectPath(output))
            return cli::importToProject(source, output);
        if (isProjectPath(shot.scene) && check->parsed())
            return cli::checkLevels(shot.scene);
        if (isProjectPath(shot.scene) && sync->parsed())
            return cli::syncLevels(shot.scene);
        if (isProjectPath(shot.scene) && autolight->parsed())
            return cli::autolightLevels(shot.scene, autolightOptions);
        if (render->parsed())
            return cli::render(shot, output);
        if (sheet->parsed())
            return cli::sheet(shot, sheetOptions, output);
        if (check->parsed())
            return cli::check(shot.scene);
        if (exporting->parsed())
            return cli::exportFor(engine, shot.scene, output, bakeOptions.replace);
        if (share->parsed())
            return cli::share(shot.scene, output);
        if (bake->parsed())
            return cli::bake(shot, bakeOptions, hours, output, engine);
        if (importing->parsed())
            return cli::importTo(source, output);
        if (sync->parsed())
            return cli::sync(shot.scene);
        if (autolight->parsed())
            return cli::autolight(shot.scene, autolightOptions);
        if (bench->parsed())
            return cli::bench(shot, benchOptions);
    } catch (const std::bad_alloc&) {
        failAt(importing->parsed() ? source.file : shot.scene,
               Message::verbatim("there is not enough memory for this"));
    }
    std::cerr << app.help();
    return wrongUsage;
}

} // namespace

int main(int argc, char** argv) {
    cli::printInUtf8();
    try {
        return run(argc, argv);
    } catch (const cli::UsageError& error) {
        std::cerr << error.what() << '\n';
        return wrongUsage;
    } catch (const OutputTaken& error) {
        std::cerr << error.what() << "; if it is this scene, moved, pass --replace\n";
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
    }
    return badInput;
}
