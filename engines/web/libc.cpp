// In place of two functions of the C library, which would bring a second parser of numbers into the
// download.
#include <fast_float/fast_float.h>

#include <cstring>

extern "C" {

/// libjpeg would give its memory limit to sscanf().
char* getenv(const char* /*name*/) {
    return nullptr;
}

/// Only the JSON parser calls it, and with a valid number.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming): the linker names it.
double __wrap_strtod(const char* text, const char** end) {
    double number = 0;
    *end = fast_float::from_chars(text, text + std::strlen(text), number).ptr;
    return number;
}
}
