#pragma once

#include <stdexcept>

namespace duskline {

/// Every failure that Duskline reports. what() is a UTF-8 sentence for a person: it names the
/// file and the place, where there is one, and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace duskline
