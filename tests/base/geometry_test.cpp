#include "base/box_grid.h"
#include "base/box_tree.h"
#include "base/triangulator.h"
#include "image/trace.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QPainterPath>

#include <set>

using namespace duskline;
using namespace duskline::test;

namespace {

Ring star(Dice& dice, double least, double most) {
    Ring ring;
    const int points = 5 + int(dice.below(12));
    for (int i = 0; i < points; ++i)
        ring.push_back(direction(360.0 * i / points) * dice.between(least, most));
    if (dice.below(2) == 0)
        std::reverse(ring.begin(), ring.end());
    return ring;
}

QPainterPath pathOf(const Rings& rings) {
    QPainterPath path;
    for (const Ring& ring : rings) {
        path.moveTo(ring[0].x, ring[0].y);
        for (const Vec2 point : ring)
            path.lineTo(point.x, point.y);
        path.closeSubpath();
    }
    return path;
}

} // namespace

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void aGridFindsWhatASearchOfAllWould() {
        test::Dice dice(4);
        const auto anyBox = [&] {
            const Vec2 corner{dice.between(-9000, 9000), dice.between(-9000, 9000)};
            return Rect{corner,
                        corner + Vec2{std::exp(dice.between(0, 10)), std::exp(dice.between(0, 7))}};
        };
        std::vector<std::pair<Rect, unsigned>> items(2000);
        BoxGrid grid;
        std::vector<std::uint32_t> found;
        for (int step = 0; step < 8000; ++step) {
            const auto item = std::uint32_t(dice.below(items.size()));
            items[item] = {anyBox(), unsigned(dice.below(4))};
            grid.place(item, items[item].first, items[item].second);
            if (step % 40 != 0)
                continue;
            const Rect area = anyBox();
            std::vector<std::uint32_t> expected;
            for (std::uint32_t i = 0; i < items.size(); ++i)
                if ((items[i].second & 2U) != 0 && items[i].first.touches(area))
                    expected.push_back(i);
            grid.find(area, 2, found);
            QCOMPARE(found, expected);
        }
    }

    void insidesAndTrianglesAgreeWithQt() {
        Dice dice(4);
        for (int round = 0; round < 50; ++round) {
            Rings rings{star(dice, 30, 60), star(dice, 5, 20)};
            const QPainterPath path = pathOf(rings);
            std::vector<Vec2> triangles;
            Triangulator().append(rings, triangles);
            for (int probe = 0; probe < 50; ++probe) {
                const Vec2 point{dice.between(-60, 60), dice.between(-60, 60)};
                int covering = 0;
                for (std::size_t i = 0; i < triangles.size(); i += 3)
                    covering +=
                        contains(Ring{triangles[i], triangles[i + 1], triangles[i + 2]}, point) ? 1
                                                                                                : 0;
                QCOMPARE(contains(rings, point), path.contains({point.x, point.y}));
                QCOMPARE(covering, contains(rings, point) ? 1 : 0);
            }
            QCOMPARE_LE(triangles.size(), 12 * pointCount(rings));
            std::vector<Rect> scratch;
            orient(rings, scratch);
            QVERIFY(signedArea(rings[0]) > 0 && signedArea(rings[1]) < 0);
        }
    }

    void aBoxTreeFindsWhatASearchOfAllWould() {
        Dice dice(6);
        const auto anyBox = [&] {
            const Vec2 corner{dice.between(0, 100), dice.between(0, 100)};
            return Rect{corner, corner + Vec2{dice.between(0, 20), dice.between(0, 20)}};
        };
        for (const std::size_t count : {0U, 1U, 2U, 300U}) {
            std::vector<Rect> boxes(count);
            std::generate(boxes.begin(), boxes.end(), anyBox);
            BoxTree tree;
            tree.build(boxes);
            for (int probe = 0; probe < 50; ++probe) {
                const Rect area = anyBox();
                std::multiset<std::size_t> found;
                tree.forEachTouching(area, [&](std::size_t i) { found.insert(i); });
                for (std::size_t i = 0; i < count; ++i)
                    QCOMPARE(found.count(i), boxes[i].touches(area) ? 1U : 0U);
            }
        }
    }

    void aTracedOutlineFollowsTheAlpha() {
        // A ring, a block that touches the image's edge, and a speck.
        const auto isSolid = [](int x, int y) {
            const double range = length({x - 29.5, y - 29.5});
            return (range > 10 && range < 25) || (x >= 70 && y >= 10 && y < 40);
        };
        const Image image = paint(90, 60, [&](int x, int y) {
            return Rgba{0, 0, 0, isSolid(x, y) || (x == 62 && y == 55) ? 255 : 40};
        });
        const Rings rings = traceAlpha(image, 200);
        QCOMPARE(rings.size(), 3U);
        QCOMPARE(rings[1].size(), 4U);
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                if (const Vec2 point{x + 0.5, y + 0.5}; distanceToOutline(rings, true, point) > 1)
                    QCOMPARE(contains(rings, point), isSolid(x, y));
        QCOMPARE_LE(pointCount(traceAlpha(image, 20)), 20U);
        QVERIFY(traceAlpha(Image(4, 4), 20).empty());
    }
};

DUSKLINE_SUITE("geometry", GeometryTest, QCoreApplication)
#include "geometry_test.moc"
