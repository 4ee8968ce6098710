#include "tests/benchmarks/workload.h"

#include "base/files.h"
#include "image/image.h"

namespace duskline::test {

namespace {

constexpr Vec2 boxSize{24, 24};

/// The generator that the Godot side of the comparison uses, so that the lights stand alike.
class Sequence {
public:
    explicit Sequence(std::uint32_t seed) : state_(seed) {}

    double next() {
        state_ = state_ * 1664525 + 1013904223;
        return state_ / 0x1p32;
    }

private:
    std::uint32_t state_;
};

Sprite checkedFloor(const std::filesystem::path& file) {
    Image checks(int(screenSize.x), int(screenSize.y));
    for (int y = 0; y < checks.height; ++y) {
        for (int x = 0; x < checks.width; ++x) {
            std::fill_n(checks.pixel(x, y), 3, (x / 32 + y / 32) % 2 == 1 ? 200 : 160);
            checks.pixel(x, y)[3] = 255;
        }
    }
    savePng(checks, file);
    Sprite floor;
    floor.image = toUtf8(file);
    floor.position = screenSize / 2;
    return floor;
}

Light lightAt(Vec2 position, std::size_t number, double intensity) {
    Light light;
    light.position = position;
    light.color = lightColors[number % lightColors.size()];
    light.intensity = intensity;
    light.innerRadius = 0.0;
    light.fade = lightRadius;
    return light;
}

Occluder boxAt(Vec2 position) {
    Occluder occluder;
    occluder.shape = OccluderShape::Box;
    occluder.size = boxSize;
    occluder.position = position;
    return occluder;
}

} // namespace

std::vector<Orbit> orbitsOf(const Work& work) {
    Sequence random(12345);
    std::vector<Orbit> orbits(std::size_t(work.lights));
    for (Orbit& orbit : orbits)
        orbit = {Vec2{random.next(), random.next()} * screenSize,
                 random.next() * 2 * std::numbers::pi};
    return orbits;
}

Scene sceneOf(const Work& work, const std::filesystem::path& folder) {
    Scene scene;
    scene.size = screenSize;
    scene.environment.sky.ambient = Color{0.1F, 0.1F, 0.2F};
    std::vector<Object>& objects = scene.layers.emplace_back().objects;
    objects.emplace_back(checkedFloor(folder / "floor.png"));
    for (const Orbit& orbit : orbitsOf(work))
        objects.emplace_back(lightAt(orbit.home, objects.size() - 1, work.intensity()));
    Sequence random(67890);
    for (int i = 0; i < work.boxes; ++i)
        objects.emplace_back(
            boxAt(Vec2{random.next(), random.next()} * (screenSize - boxSize) + boxSize / 2));
    return scene;
}

void addOffScreen(Scene& scene, int count) {
    const Vec2 level = screenSize * (1 + std::sqrt(count / 100.0));
    Sequence random(1);
    const auto place = [&] {
        for (;;) {
            const Vec2 point = Vec2{random.next() - 0.5, random.next() - 0.5} * level;
            if (Rect{{}, screenSize}.distanceTo(point) > lightRadius + boxSize.x)
                return Vec2{std::round(point.x), std::round(point.y)};
        }
    };
    for (int i = 0; i < count; ++i) {
        scene.layers.back().objects.emplace_back(lightAt(place(), std::size_t(i), 1));
        scene.layers.back().objects.emplace_back(boxAt(place()));
    }
}

} // namespace duskline::test
