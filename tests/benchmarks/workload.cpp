// Writes the standard many-light scene that docs/performance.md describes.

#include "base/files.h"
#include "image/image.h"
#include "scene/index.h"
#include "scene/scene_file.h"

#include <iostream>

namespace {

using namespace duskline;

constexpr Vec2 size{1280, 720};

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
    Image checks(int(size.x), int(size.y));
    for (int y = 0; y < checks.height; ++y) {
        for (int x = 0; x < checks.width; ++x) {
            std::fill_n(checks.pixel(x, y), 3, (x / 32 + y / 32) % 2 == 1 ? 200 : 160);
            checks.pixel(x, y)[3] = 255;
        }
    }
    savePng(checks, file);
    Sprite floor;
    floor.image = toUtf8(file);
    floor.position = size / 2;
    return floor;
}

void addLights(Layer& layer, int count) {
    constexpr std::array<Color, 4> palette{
        {{1, 0.6F, 0.3F}, {0.3F, 0.6F, 1}, {0.4F, 1, 0.4F}, {1, 0.3F, 0.7F}}};
    Sequence random(12345);
    for (int i = 0; i < count; ++i) {
        Light light;
        light.position = Vec2{random.next(), random.next()} * size;
        random.next(); // The other side draws a phase here.
        light.color = palette[std::size_t(i) % palette.size()];
        light.intensity = count > 100 ? std::sqrt(50.0 / count) : 1;
        light.glare = 0.0;
        light.fade = 96.0;
        layer.objects.emplace_back(light);
    }
}

void addBoxes(Layer& layer, int count) {
    constexpr Vec2 box{24, 24};
    Sequence random(67890);
    for (int i = 0; i < count; ++i) {
        Occluder occluder;
        occluder.shape = OccluderShape::Box;
        occluder.size = box;
        occluder.position = Vec2{random.next(), random.next()} * (size - box) + box / 2;
        layer.objects.emplace_back(occluder);
    }
}

void writeWorkload(const std::filesystem::path& file, int lights, int boxes) {
    Scene scene;
    scene.size = size;
    scene.ambient = Color{0.1F, 0.1F, 0.2F};
    Layer& layer = scene.layers.emplace_back();
    layer.objects.emplace_back(checkedFloor(realFolderOf(file) / "floor.png"));
    addLights(layer, lights);
    addBoxes(layer, boxes);
    makeIdsUnique(scene);
    saveScene(scene, file);
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "usage: duskline-workload OUT.dusk LIGHTS BOXES\n";
        return 2;
    }
    try {
        writeWorkload(argv[1], std::stoi(argv[2]), std::stoi(argv[3]));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
