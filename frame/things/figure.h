#pragma once

#include "frame/things/silhouette.h"
#include "scene/model/common.h"

#include <optional>

namespace duskline {

/// Where a pixel of something that stands is in space, and which way it faces.
struct SurfacePoint {
    double height = 0; ///< Its ground point is this far down the picture.
    double across = 0; ///< The x of its level normal, whose y points at the viewer.
    double upness = 0; ///< 0 on a wall, and 1 on a roof.
    bool isRound = false;
    bool hasRim = false; ///< Light from behind catches it.
    int mass = 0;        ///< Things that share this do not shade each other. The ground has 0.
};

/// The solid that a silhouette stands for. It has the silhouette's x, a ground y that is the
/// picture's at height 0, and a z up.
class Figure {
public:
    /// What the art alone cannot tell.
    struct Setting {
        bool isIsometric = false;
        double cell = 0;    ///< A map cell's height, if it is made of tiles and may have many feet.
        bool isLow = false; ///< It runs up the picture, as a fence from south to north does.

        // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the implied comparison with 0.
        auto operator<=>(const Setting&) const = default;
    };

    /// A convex part of a thin thing or a block, between two upright rectangles.
    struct Slab {
        struct End {
            double x = 0;
            double front = 0;
            double back = 0;
            double low = 0;
            double high = 0;
        };
        End left;
        End right;
    };
    /// A truncated cone of a round thing, which stands on its axis.
    struct Band {
        struct End {
            double z = 0;
            double x = 0;
            double radius = 0;
        };
        End upper;
        End lower;
    };

    /// The stance's form must not be Auto or Flat.
    Figure(Silhouette shape, const Stance& stance, const Setting& setting);

    /// Another frame of its animation, on the same foot.
    [[nodiscard]] Figure withSilhouette(Silhouette shape) const;

    [[nodiscard]] ThingShape form() const { return form_; }
    [[nodiscard]] const Silhouette& silhouette() const { return shape_; }
    /// The middle of where it meets the ground at the front.
    [[nodiscard]] Vec2 foot() const { return foot_; }
    [[nodiscard]] double tallest() const { return tallest_; }
    /// Round all the ground that it stands over.
    [[nodiscard]] const Rect& footprint() const { return footprint_; }

    /// Of the parts below, which are all that its shadows hang on.
    [[nodiscard]] std::size_t hash() const { return hash_; }
    [[nodiscard]] std::span<const Slab> slabs() const { return slabs_; }
    [[nodiscard]] std::span<const Band> bands() const { return bands_; }
    /// Level cuts through a round thing's largest inscribed spheres, for light from above.
    [[nodiscard]] std::span<const Band::End> discs() const { return discs_; }
    [[nodiscard]] double axisY() const { return axisY_; }
    /// Of a round thing's cross-section: its depth over its width.
    [[nodiscard]] double aspect() const { return aspect_; }

    /// What stands in a column of the picture at a row, or nearest to it. Nothing beside it.
    [[nodiscard]] std::optional<Slab::End> sectionAt(Vec2 pixel) const;
    /// Its mass is left to the caller. The height is 0 below the foot.
    [[nodiscard]] SurfacePoint surfaceAt(int x, int y) const;

private:
    /// How one of the spans stands.
    struct Post {
        float foot = 0;
        float high = 0;
        float back = 0;
        float across = 0;
    };

    void standRound(const Stance& stance);
    void findDiscs(const Silhouette& rows, double stretch);
    void findFeet(const Setting& setting);
    void levelFeet(double slack);
    /// Returns how far the nearer side of its V reaches.
    double findIsometricFeet();
    void raiseBlock(const Stance& stance, const Setting& setting, double side);
    void raiseThin(const Stance& stance, const Setting& setting);
    [[nodiscard]] double notchDepth() const;
    void cutSlabs();
    void hashParts();
    [[nodiscard]] Post& postOf(const Silhouette::Run& span);
    [[nodiscard]] const Post& postOf(const Silhouette::Run& span) const;

    Stance stance_;
    Setting setting_;
    ThingShape form_;
    Silhouette shape_;
    Silhouette spans_; ///< With its holes filled.
    std::vector<Post> posts_;
    Vec2 foot_;
    double tallest_ = 0;
    double eave_ = 0;     ///< Where a block's wall turns into its top,
    double eaveBlur_ = 0; ///< give or take this.
    double axisY_ = 0;
    double aspect_ = 1;
    Rect footprint_;
    std::size_t hash_ = 0;
    std::vector<Slab> slabs_;
    std::vector<Band> bands_;
    std::vector<Band::End> discs_;
};

} // namespace duskline
