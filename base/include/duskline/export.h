#ifndef DUSKLINE_EXPORT_H
#define DUSKLINE_EXPORT_H

// The shared library exports what is marked as its API, and nothing else.
#if defined(_WIN32) && defined(DUSKLINE_BUILDING_RUNTIME)
#define DUSKLINE_API __declspec(dllexport)
#define DUSKLINE_LOCAL
#elif defined(__GNUC__) && !defined(_WIN32)
#define DUSKLINE_API __attribute__((visibility("default")))
#define DUSKLINE_LOCAL __attribute__((visibility("hidden")))
#else
#define DUSKLINE_API
#define DUSKLINE_LOCAL
#endif

#endif
