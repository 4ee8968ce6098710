#pragma once

#include <cstddef>

namespace duskline::test {

/// How much of this process is in memory.
std::size_t residentBytes();

} // namespace duskline::test
