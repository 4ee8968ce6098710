#pragma once

#include "exchange/preview/day_film.h"

class QWidget;

namespace duskline::editor {

struct FilmChoice {
    FilmOptions options;
    int longerSide = 0; ///< In pixels.
};

/// Nothing when cancelled.
std::optional<FilmChoice> askAboutFilm(QWidget* parent);

} // namespace duskline::editor
