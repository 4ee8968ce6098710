#include "frame/queries/light_meter.h"
#include "frame/queries/probe.h"
#include "tests/frame/scenes.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// The light model on the CPU, against the formulas of docs/lighting.md worked out here.
class QueriesTest : public QObject {
    Q_OBJECT

private slots:
    void theMeterAndTheProbeFollowEachFalloff() {
        using Curve = double (*)(double);
        const std::array<std::pair<std::string, Curve>, 3> falloffs{
            {{"smooth", [](double t) { return std::pow(1 - t * t, 2); }},
             {"linear", [](double t) { return 1 - t; }},
             {"inverse_square",
              [](double t) { return (1 - std::pow(t, 4)) / std::pow(1 + 3 * t, 2); }}}};
        for (const auto& [name, curve] : falloffs) {
            // Far out, where a float could not hold the places themselves.
            MemoryScene shown(
                R"("sky": {"night": "#204060cc"})",
                R"({"objects": [{"type": "light", "position": [9000000.25, 50], "glare": 10, "fade": 80, "falloff": ")" +
                    name + R"("}]})");
            shown.request.view.origin = {9e6, 0};
            LightMeter meter;
            for (int step = 0; step < 29; ++step) {
                const double away = 3 * step;
                const Vec2 point{9000000.25 + away, 50};
                const double share = curve(std::clamp((away - 10) / 80, 0.0, 1.0));
                const double dark = 0.2 + 0.8 * 0x60 / 255;
                QCOMPARE_LT(
                    std::abs(double(meter.read(shown.scene, shown.assets, shown.request, point).b) -
                             std::lerp(dark, 1.0, share)),
                    1e-3);
                const Probe probe =
                    probeAt(shown.scene, shown.assets, shown.request, shown.scene.layers[0], point);
                QCOMPARE_LT(std::abs(probe.beams.at(0).arriving() - share), 1e-4);
            }
        }
    }

    void theyAgreeOnTheSkyInAZonesFeather() {
        const MemoryScene shown(
            R"("sky": {"ambient": "#cccccc"})",
            R"({"objects": [{"type": "zone", "ambient": "#333333", "feather": 40, "points": [[0, 0], [100, 0], [100, 100], [0, 100]]}]})");
        for (const auto& [x, expected] :
             {std::pair(50.0, 0.2), {110.0, 0.29375}, {120.0, 0.5}, {150.0, 0.8}}) {
            QCOMPARE_LT(
                std::abs(
                    double(LightMeter().read(shown.scene, shown.assets, shown.request, {x, 50}).g) -
                    expected),
                1e-4);
            const Probe probe =
                probeAt(shown.scene, shown.assets, shown.request, shown.scene.layers[0], {x, 50});
            QCOMPARE_LT(std::abs(double(probe.sky.g) - expected), 1e-4);
            QCOMPARE(probe.zone.has_value(), x < 140);
        }
    }
};

DUSKLINE_SUITE("queries", QueriesTest, QCoreApplication)
#include "queries_test.moc"
