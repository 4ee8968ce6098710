#include "frame/occluders/occluder_field.h"
#include "tests/support/suite.h"

#include <random>

using namespace duskline;

namespace {

OccluderInstance boxAt(Vec2 corner, double height = 40) {
    const std::array<Vec2, 4> corners = Rect{corner, corner + Vec2{16, 16}}.corners();
    return {.outline = {{corners.begin(), corners.end()}}, .height = height};
}

bool haveSameEdges(const OccluderField& one, const OccluderField& other) {
    return std::ranges::equal(one.edges(), other.edges(), [&](const Edge& a, const Edge& b) {
        return a.from == b.from && a.to == b.to && a.instance == b.instance &&
               one.traits(a.instance).touchesAnother == other.traits(b.instance).touchesAnother;
    });
}

} // namespace

class OccluderFieldTest : public QObject {
    Q_OBJECT

private slots:
    void aFieldThatIsUpdatedEqualsOneThatIsNew() {
        std::mt19937 dice(1); // NOLINT(cert-msc32-c,cert-msc51-cpp): the same in each run.
        const auto anyBox = [&] {
            const double x = 4.0 * double(dice() % 40);
            const double y = 4.0 * double(dice() % 30);
            OccluderInstance box = boxAt({x, y}, dice() % 4 == 0 ? 10 : 40);
            box.closed = dice() % 8 != 0;
            return box;
        };
        std::vector<OccluderInstance> boxes(40);
        std::ranges::generate(boxes, anyBox);
        OccluderField kept;
        for (int step = 0; step < 200; ++step) {
            boxes.erase(boxes.begin() + std::ptrdiff_t(dice() % boxes.size()));
            const OccluderInstance added = step % 9 == 0 ? boxes.front() : anyBox();
            boxes.insert(boxes.begin() + std::ptrdiff_t(dice() % boxes.size()), added);
            kept.update(boxes);
            OccluderField fresh;
            fresh.update(boxes);
            QVERIFY(haveSameEdges(kept, fresh));
        }
    }

    void castersThatMoveRebuildOnlyWhatTheyTouch() {
        std::vector<OccluderInstance> boxes;
        boxes.reserve(1200);
        for (int i = 0; i < 1200; ++i)
            boxes.push_back(boxAt(Vec2{double(i % 40), std::floor(i / 40.0)} * 40));
        OccluderField field;
        field.update(boxes);
        QCOMPARE(field.rebuiltCount(), 1200U);
        for (std::size_t i = 0; i < boxes.size(); i += 6)
            boxes[i] = boxAt(boxes[i].outline[0][0] + Vec2{3, 2});
        boxes.insert(boxes.begin(), boxAt({50, 10})); // It touches one that stands still.
        field.update(boxes);
        QCOMPARE(field.rebuiltCount(), 202U);
    }
};

DUSKLINE_SUITE("occluder_field", OccluderFieldTest, QCoreApplication)
#include "occluder_field_test.moc"
