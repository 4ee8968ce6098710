#include "tests/support/resident_bytes.h"

#include <windows.h>

#include <psapi.h>

std::size_t duskline::test::residentBytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize;
}
