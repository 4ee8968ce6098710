#pragma once

#include "render/pass.h"

#include <list>
#include <memory>

namespace duskline {

/// An entry in the ordered list of passes.
struct PassEntry {
    /// Neighbours that run `PerDrawItem` take turns at each item of the frame's draw list.
    enum class Runs { Once, PerDrawItem };

    std::string_view name;
    Runs runs = Runs::Once;
    unsigned reads = 0; ///< Of Resource.
    unsigned writes = 0;
    std::unique_ptr<Pass> (*make)(Device&) = nullptr;
};

template <class Kind>
std::unique_ptr<Pass> makePass(Device& device) {
    return std::make_unique<Kind>(device);
}

/// Whether each pass comes after one that writes what it reads, and before one that reads what it
/// writes.
constexpr bool isInOrder(std::span<const PassEntry> list) {
    unsigned written = HostTarget;
    unsigned unread = 0;
    for (const PassEntry& entry : list) {
        if ((entry.reads & ~written) != 0)
            return false;
        written |= entry.writes;
        unread = (unread & ~entry.reads) | entry.writes;
    }
    return unread == HostTarget;
}

/// Runs a list of passes.
///
/// A game may draw a minimap, or ranges of layers with and without a margin for bloom or water, in
/// turn. Each keeps passes of its own, or they would remake each other's textures in every frame.
class Pipeline {
public:
    Pipeline(Device& device, std::span<const PassEntry> list) : device_(device), list_(list) {}

    /// The pieces of one view give its size as `wholeView`, and so share their memory. If
    /// `milliseconds` has an entry for each pass, that pass is timed, and its time is added there.
    /// What it returns lasts until the next run.
    FrameResources run(PassContext context, Vec2 wholeView, std::span<double> milliseconds = {});
    void forgetPictures();
    /// Drops the passes, with all that they keep.
    void clear() { views_.clear(); }

private:
    struct ViewPasses {
        std::vector<std::unique_ptr<Pass>> passes;
        std::tuple<Vec2, bool, bool> key;
        std::size_t lastUsed = 0;
    };

    ViewPasses& passesFor(Vec2 pixels, const Frame& frame);

    Device& device_;
    std::span<const PassEntry> list_;
    std::list<ViewPasses> views_; ///< The last used is first.
    std::size_t runs_ = 0;
};

} // namespace duskline
