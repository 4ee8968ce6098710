#ifndef DUSKLINE_EXPORT_H
#define DUSKLINE_EXPORT_H

// The shared library exports what is marked as its API, and nothing else.
#ifdef __GNUC__
#define DUSKLINE_API __attribute__((visibility("default")))
#define DUSKLINE_LOCAL __attribute__((visibility("hidden")))
#else
#define DUSKLINE_API
#define DUSKLINE_LOCAL
#endif

#endif
