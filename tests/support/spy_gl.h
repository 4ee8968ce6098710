#pragma once

namespace duskline::test {

/// A GL loader that counts what is done through it. A loader passes plain function pointers, so the
/// counts cannot live in an object.
struct SpyGl {
    static inline int drawCalls = 0;
    static inline int vertices = 0;
    static inline int liveObjects = 0;
    static inline int texturesSized = 0;
    static inline int programsLinked = 0;
    static inline int stateQueries = 0;
    /// If above 0, what it gives as the size of the largest texture. It throws for one past that.
    static inline int largestTexture = 0;
    /// Whether shaders round each vertex to a sixteenth of a pixel of a target of 256 by 256, as a
    /// GPU with GL's least precision would.
    static inline bool hasFourSubpixelBits = false;

    static void* load(const char* name);
};

} // namespace duskline::test
