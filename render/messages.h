#pragma once

#include "base/messages.h"

// What render/ can report. See base/message.h.
namespace duskline::msg {

DUSKLINE_MESSAGE(noGlContext, "no OpenGL context is current");
DUSKLINE_MESSAGE(glTooOld,
                 "Duskline needs OpenGL 3.3 or OpenGL ES 3.0, and this graphics driver offers %1");
DUSKLINE_MESSAGE(textureTooLarge, "%1x%2 pixels is past this graphics card's limit of %3 a side");
DUSKLINE_MESSAGE(targetUnsupported, "the graphics driver cannot draw a picture of %1x%2 pixels");
DUSKLINE_MESSAGE(
    effectFunctionBroken,
    "%1: it needs a function \"vec4 effect(vec2 uv)\" with all its brackets closed (%2)");

} // namespace duskline::msg
