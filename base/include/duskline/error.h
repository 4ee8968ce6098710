#pragma once

#include <duskline/export.h>

#include <stdexcept>

namespace duskline {

/// Every failure that Duskline reports. what() is a UTF-8 sentence for a person: it names the
/// file and the place, where there is one, and the cause.
class DUSKLINE_API Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A handle names nothing: its object has been removed, or has left the file.
class DUSKLINE_API StaleHandle : public Error {
public:
    using Error::Error;
};

/// A call makes no sense, as with a key that is unknown or a value that is out of range.
class DUSKLINE_API BadArgument : public Error {
public:
    using Error::Error;
};

} // namespace duskline
