#pragma once

#include "base/geometry.h"
#include "exchange/export/engines.h"
#include "exchange/export/output_folder.h"

#include <duskline/error.h>
#include <duskline/renderer.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace duskline {
struct AutolightOptions;
struct BakeOptions;
struct ProjectExport;
} // namespace duskline

// Each command throws an Error on bad input, or returns the exit status.
namespace duskline::cli {

/// Wrong usage that shows only once the scene has been read.
class UsageError : public Error {
public:
    using Error::Error;
};

/// Which frame of which scene to draw, and how.
struct Shot {
    std::filesystem::path scene;
    std::optional<double> hour;
    std::string moment; ///< In place of an hour.
    double time = 0;
    double scale = 1;
    std::optional<Rect> view;
    std::vector<std::string> hiddenLayers;
    std::vector<std::string> states; ///< As typed: NAME or NAME=WEIGHT.
    DrawOptions options;
    bool gles = false;
};

int render(const Shot& shot, const std::filesystem::path& output);

struct BenchOptions {
    int frames = 60;
    double movingShare = 0; ///< Of the lights.
    double pan = 0;         ///< Pixels a frame, to the right.
    bool play = false;      ///< The clock runs, and the camera drifts.
    bool prepares = false;
    bool passes = false;
};
int bench(const Shot& shot, const BenchOptions& options);
/// The shot gives the scale, the view and how to draw. With no `hours`, those of the options stand.
int bake(const Shot& shot, const BakeOptions& options, const std::string& hours,
         const std::filesystem::path& folder, Engine engine);
int check(const std::filesystem::path& scene);
int exportTo(const std::filesystem::path& scene, ProjectExport job);
/// For a scene or a project.
int exportFor(Engine engine, const std::filesystem::path& source,
              const std::filesystem::path& folder, Replace replace);

/// One HTML file, of a scene or a project.
int share(const std::filesystem::path& source, const std::filesystem::path& page);

struct SheetOptions {
    static constexpr int longestSide = 2048;

    int hours = 8;
    std::optional<int> width; ///< Of each picture.
    std::optional<Rect> view;
    std::optional<double> seconds; ///< Of a film.
    bool marks = true;
};

int sheet(const Shot& shot, const SheetOptions& options, const std::filesystem::path& output);

/// A map or a sprite sheet.
struct Source {
    std::filesystem::path file;
    std::string level;
};

int importTo(const Source& source, const std::filesystem::path& file);
int autolight(const std::filesystem::path& file, AutolightOptions options);
int sync(const std::filesystem::path& file);

} // namespace duskline::cli
