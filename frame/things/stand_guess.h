#pragma once

#include "frame/things/grouping.h"

namespace duskline {

/// Whether a group of pieces stands up, as a tree does, or lies flat, as a path or a flower bed.
bool seemsToStand(const MapPieces& map, const PieceGroup& group, MapPieces::GroundShares& shares);

/// Whether it is one tile repeated up the picture, as a fence from south to north is.
bool runsUpThePicture(const MapPieces& map, const PieceGroup& group);

} // namespace duskline
