#pragma once

#include "base/polygon.h"
#include "tests/support/scratch.h"

#include <QString>

namespace duskline::test {

/// A room in a scene of 240 by 160 that no light may enter, with lamps of every kind close outside.
struct SealedRoom {
    enum class Walls {
        Slabs,
        Tiles,
        TilesThatMeetAtCorners,
        Lines,
        WithADoor,
        WithAThinDoor,
        LinesWithADoor
    };
    static constexpr int kinds = 7;

    SealedRoom(Walls walls, unsigned seed);

    QString objects; ///< The inside of a JSON list.
    Rings floor;
};

} // namespace duskline::test
