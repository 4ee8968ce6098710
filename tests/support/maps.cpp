#include "tests/support/maps.h"

#include "exchange/sync/linking.h"
#include "scene/scene_file.h"

namespace duskline::test {

Image noise(int width, int height, unsigned seed) {
    Dice dice(seed);
    return paint(width, height, [&](int, int) {
        return Rgba{int(dice.below(250)), int(dice.below(256)), int(dice.below(256)), 255};
    });
}

QString csvOf(const Gids& gids) {
    QStringList numbers;
    for (const std::uint32_t gid : gids)
        numbers << QString::number(gid);
    return numbers.join(',');
}

QString tileLayer(int id, const QString& name, int width, const Gids& gids,
                  const QString& attributes) {
    return QString("<layer%1 name=\"%2\" width=\"%3\" height=\"%4\" %5>\n<data "
                   "encoding=\"csv\">\n%6\n</data>\n</layer>\n")
        .arg(id > 0 ? QString(" id=\"%1\"").arg(id) : "", name, QString::number(width),
             QString::number(int(gids.size()) / width), attributes, csvOf(gids));
}

QString inlineTileset(const QString& inside) {
    return R"(<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>)" +
           inside + "</tileset>\n";
}

std::string tmx(int width, int height, const QString& inside, const QString& attributes) {
    QString head = QString(R"(<map version="1.8" width="%1" height="%2" )").arg(width).arg(height) +
                   attributes;
    if (!attributes.contains("orientation"))
        head += R"( orientation="orthogonal")";
    if (!attributes.contains("tilewidth"))
        head += R"( tilewidth="16" tileheight="16")";
    return ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n" + head + ">\n" + inside + "</map>\n")
        .toStdString();
}

Scene imported(const std::filesystem::path& map, const std::string& level) {
    ImportLog log;
    Scene scene = sceneOfMap(linkTo(map, level), log);
    saveScene(scene, map.parent_path() / "scene.dusk");
    return scene;
}

QString notesOn(const std::filesystem::path& map) {
    ImportLog log;
    sceneOfMap(linkTo(map), log);
    QString text;
    for (const std::string& note : textsOf(log.notes()))
        text += QString::fromStdString(note) + '\n';
    return text;
}

Layer& layerCalled(Scene& scene, const std::string& name) {
    const auto layer = std::ranges::find(scene.layers, name, &Layer::name);
    if (layer == scene.layers.end())
        throw std::runtime_error("no layer is called " + name);
    return *layer;
}

Object& objectCalled(Scene& scene, const std::string& name) {
    for (Layer& layer : scene.layers)
        for (Object& object : layer.objects)
            if (entityOf(object).name == name)
                return object;
    throw std::runtime_error("no object is called " + name);
}

const TileGrid& gridOf(Scene& scene, const std::string& layer) {
    return *std::get<Tiles>(layerCalled(scene, layer).objects.at(0)).grid;
}

double shareMatching(const Image& reference, const Image& picture, int levels) {
    if (reference.width != picture.width || reference.height != picture.height)
        return 0;
    int opaque = 0;
    int matching = 0;
    const std::uint8_t* ours = picture.rgba.data();
    const std::uint8_t* end = reference.rgba.data() + reference.rgba.size();
    for (const std::uint8_t* theirs = reference.rgba.data(); theirs != end;
         theirs += 4, ours += 4) {
        bool isNear = theirs[3] == 255;
        opaque += isNear ? 1 : 0;
        for (int c = 0; c < 4; ++c)
            isNear = isNear && std::abs(theirs[c] - ours[c]) <= levels;
        matching += isNear ? 1 : 0;
    }
    if (opaque == 0)
        throw std::logic_error("no pixel was compared");
    return double(matching) / opaque;
}

} // namespace duskline::test
