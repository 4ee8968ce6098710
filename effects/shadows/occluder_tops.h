#pragma once

#include "base/triangulator.h"
#include "frame/occluders/occluder_field.h"

#include <utility>

namespace duskline {

/// Triangles over every closed occluder: its flat roof, as that is seen from above.
class OccluderTops {
public:
    /// Calls visit(occluder, corner) for each of their corners.
    template <class Visitor>
    void forEachCorner(const OccluderField& field, Visitor visit) {
        if (std::exchange(version_, field.version()) != field.version()) {
            corners_.clear();
            ends_.clear();
            for (const OccluderInstance& instance : field.instances()) {
                if (instance.closed)
                    triangulator_.append(instance.outline, corners_);
                ends_.push_back(corners_.size());
            }
        }
        for (std::size_t instance = 0, at = 0; instance < ends_.size(); ++instance)
            for (; at < ends_[instance]; ++at)
                visit(field.instances()[instance], corners_[at]);
    }

private:
    std::vector<Vec2> corners_;
    std::vector<std::size_t> ends_; ///< Where each occluder's corners end.
    std::size_t version_ = 0;
    Triangulator triangulator_;
};

} // namespace duskline
