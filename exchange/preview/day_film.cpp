#include "exchange/preview/day_film.h"

#include "exchange/preview/film_codecs.h"

namespace duskline {

std::string dayAsFilm(const DrawFrame& draw, FrameRequest request, const FilmOptions& options) {
    const auto nextFrame = [&] {
        Image frame = flattened(draw(request));
        request.hour = wrap(request.hour + hoursPerDay / options.frameCount(), hoursPerDay);
        request.time += 1.0 / options.framesPerSecond();
        return frame;
    };
    return (options.format == FilmOptions::Format::Gif ? encodeGif : encodeWebm)(
        {request.view.width, request.view.height, options.frameCount(), options.framesPerSecond(),
         nextFrame});
}

} // namespace duskline
