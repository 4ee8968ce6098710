#pragma once

namespace duskline::host {

/// Gives the application a dark look, against which a night scene can be judged.
void applyDarkTheme();

} // namespace duskline::host
