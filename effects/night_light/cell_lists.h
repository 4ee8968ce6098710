#pragma once

#include "base/view.h"
#include "frame/state/light_state.h"

namespace duskline {

/// Divides a light map into square cells, and lists the lights that reach each.
class CellLists {
public:
    void build(const View& map, std::span<const LightState> lights);

    /// A cell's side is 2 to this power, in texels.
    [[nodiscard]] int shift() const { return shift_; }
    [[nodiscard]] int columns() const { return columns_; }
    [[nodiscard]] int longestList() const { return longestList_; }

    /// Cell c's list of light indices runs from data[data[c]] up to data[data[c + 1]].
    [[nodiscard]] std::span<const std::int32_t> data() const { return data_; }

private:
    template <class Visitor>
    void forEachSpan(const View& map, const LightState& light, Visitor visit) const;
    std::size_t countEntries(const View& map, std::span<const LightState> lights);

    int shift_ = 0;
    int columns_ = 0;
    int rows_ = 0;
    int longestList_ = 0;
    std::vector<std::int32_t> data_;
    std::vector<std::int32_t> cursors_;
};

} // namespace duskline
