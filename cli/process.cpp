#include "cli/process.h"

#include "base/files.h"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>

#ifdef _WIN32
#include <cstdlib>
#include <windows.h>
#endif

namespace duskline::cli {

std::filesystem::path ownProgram() {
    return withLinksFollowed(boost::dll::program_location());
}

void printInUtf8() {
#ifdef _WIN32
    static const UINT before = GetConsoleOutputCP(); // The console outlives us.
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(before); });
#endif
}

} // namespace duskline::cli
