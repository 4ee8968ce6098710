#pragma once

#include "exchange/export/engines.h"

// `source` is the installed folder with the web runtime and the viewer's page.
namespace duskline {

/// Throws an Error that says how to add it, unless it is there.
void requireWebRuntime(const std::filesystem::path& source);

/// Writes the runtime and, unless the folder has an index.html of its own, one that shows `first`.
void writeWebSite(const std::filesystem::path& folder, const std::filesystem::path& source,
                  const FirstLevel& first);

/// The text of a page that holds the runtime, and all of the export that `first` is in.
std::string selfContainedPage(const std::filesystem::path& source, const FirstLevel& first);

} // namespace duskline
