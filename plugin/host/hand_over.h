#pragma once

#include <QString>

#include <functional>

class QObject;

// Passing a file to the editor that this user already has open on this display, so that one scene
// is not edited in two windows.
namespace duskline::host {

/// False if there is none.
bool handOver(const QString& file);

/// For as long as `owner` lives, unless another editor already does.
void takeHandOvers(QObject* owner, const std::function<void(const QString& file)>& open);

} // namespace duskline::host
