#pragma once

#include "exchange/preview/day_sheet.h"

namespace duskline {

struct FilmOptions {
    enum class Format { Webm, Gif };
    static constexpr Range lengths{1, 120};

    Format format = Format::Webm;
    std::optional<double> seconds{};

    [[nodiscard]] int framesPerSecond() const { return format == Format::Gif ? 10 : 24; }
    [[nodiscard]] int frameCount() const {
        return int(std::lround(seconds.value_or(9.6) * framesPerSecond()));
    }
};

/// The bytes of a film that goes once through the whole day, from the request's hour.
std::string dayAsFilm(const DrawFrame& draw, FrameRequest request, const FilmOptions& options);

} // namespace duskline
