#pragma once

namespace duskline {

/// How finely light is worked out. The art is always drawn at full resolution.
enum class Quality {
    Low,    ///< For every second to eighth pixel each way.
    Medium, ///< For every pixel where a sharp light is in view, else every second to eighth.
    High    ///< For every pixel.
};

/// How light is worked out. Both give the same picture, so choose by speed on your hardware.
enum class Technique {
    Texture, ///< A quad for each light, drawn into a light map.
    Grid     ///< One pass that loops over the lights listed for each cell of the screen.
};

struct DrawOptions {
    Quality quality = Quality::Medium;
    Technique technique = Technique::Texture;
    bool unlit = false; ///< The art and its effects, with no sky, lights, glow, bloom or grading.
    bool parallax = true;
    /// In a world: draws the near parts of the levels round this one too. Their lamps and shadows
    /// count either way.
    bool neighbours = false;
};

} // namespace duskline
