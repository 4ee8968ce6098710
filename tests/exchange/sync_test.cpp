#include "exchange/sync/linking.h"
#include "exchange/sync/merged_order.h"
#include "exchange/sync/sync.h"
#include "scene/index.h"
#include "scene/scene_file.h"
#include "scene/walk.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

QString things(int id, const QString& name, const QString& objects) {
    return QString(R"(<objectgroup id="%1" name="%2" draworder="index">%3</objectgroup>)")
        .arg(QString::number(id), name, objects);
}

QString crate(int id, const QString& name, int x, const QString& inside = {}) {
    return QString(R"(<object id="%1" name="%2" gid="1" x="%3" y="16">%4</object>)")
        .arg(QString::number(id), name, QString::number(x), inside);
}

/// Such as "Ground() Things(a b)".
std::string outlineOf(const Scene& scene) {
    QStringList layers;
    for (const Layer& layer : scene.layers) {
        QStringList names;
        for (const Object& object : layer.objects)
            names << QString::fromStdString(entityOf(object).name);
        layers << QString::fromStdString(layer.name) + '(' + names.join(' ').trimmed() + ')';
    }
    return layers.join(' ').toStdString();
}

void addLight(Scene& scene, const std::string& layer, const std::string& name) {
    Light light;
    light.name = name;
    layerCalled(scene, layer).objects.emplace_back(light);
    makeIdsUnique(scene);
}

} // namespace

class SyncTest : public QObject {
    Q_OBJECT

    std::filesystem::path writeMap(const QString& layers,
                                   const QString& tileset = inlineTileset()) {
        return scratch_.write("map.tmx", tmx(2, 1, tileset + layers));
    }

    /// Through a save, as a build script would; and a second time, which must change nothing.
    Scene sync(const Scene& scene) {
        saveScene(scene, scratch_.path("scene.dusk"));
        const Scene loaded = loadScene(scratch_.path("scene.dusk")).scene;
        const Reading reading = readSources(loaded.map, loaded.sheets);
        if (!reading.failures.empty())
            throw std::runtime_error(reading.failures.front().text());
        Scene result = synced(loaded, reading).scene;
        saveScene(result, scratch_.path("scene.dusk"));
        const Scene again = loadScene(scratch_.path("scene.dusk")).scene;
        if (again != result || synced(again, readSources(again.map, again.sheets)).scene != result)
            throw std::runtime_error(
                "a second sync changed\n" + formatScene(result, "a.dusk") + "to\n" +
                formatScene(synced(again, readSources(again.map, again.sheets)).scene, "a.dusk"));
        return result;
    }

    Scratch scratch_;

private slots:
    void init() { scratch_.write("tiles.png", noise(64, 64)); }

    void anUnchangedMapChangesNothing() {
        Scene scene = imported(
            writeMap(tileLayer(1, "Ground", 2, {1, 2}) + things(2, "Things", crate(1, "a", 0))));
        addLight(scene, "Ground", "Lamp");
        std::swap(scene.layers[0], scene.layers[1]);
        the<Sprite>(scene, "a").opacity = 0.5;
        QVERIFY(sync(scene) == scene);
        QVERIFY(synced(scene, readSources(scene.map, scene.sheets)).changedSources.empty());
    }

    void aLayerThatAnOccluderNamesKeepsItsId() {
        const QString ground = tileLayer(1, "Ground", 2, {1, 2});
        Scene scene = imported(writeMap(ground + tileLayer(2, "Walls", 2, {0, 3})));
        Occluder walls;
        walls.shape = OccluderShape::Whole;
        walls.forEach = {true, layerCalled(scene, "Walls").id};
        scene.layers.front().objects.emplace_back(walls);
        makeIdsUnique(scene);
        writeMap(ground);
        scene = sync(scene);
        writeMap(ground + tileLayer(2, "Walls", 2, {3, 3}));
        scene = sync(scene);
        QCOMPARE(layerCalled(scene, "Walls").id, walls.forEach.layer);
        QCOMPARE(gridOf(scene, "Walls").tiles().size(), 2U);
    }

    void aRepeatedLightFollowsItsClassAndItsFrame() {
        const auto writeSheet = [&](const QStringList& frames) {
            QStringList listed;
            for (const QString& name : frames)
                listed << QString(
                              R"({"filename": "%1", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}})")
                              .arg(name);
            return scratch_.write("fx.json", (R"({"meta": {"image": "tiles.png"}, "frames": [)" +
                                              listed.join(',') + "]}")
                                                 .toStdString());
        };
        const auto marker = [](const QString& type) {
            return things(1, "T", R"(<object id="1" type=")" + type + R"(" x="1" y="1"/>)");
        };
        Scene scene = imported(writeMap(marker("Player")));
        ImportLog log;
        addSheet(scene, writeSheet({"barrel", "torch"}), log);
        addLight(scene, "T", "Halo");
        addLight(scene, "T", "Flame");
        the<Light>(scene, "Halo").forEach = {.active = true, .className = "Player"};
        the<Light>(scene, "Flame").forEach = {.active = true, .sheet = "fx", .tiles = {1}};
        writeMap(marker("Hero"));
        writeSheet({"anvil", "barrel", "torch"});
        scene = sync(scene);
        QCOMPARE(the<Light>(scene, "Halo").forEach.className, "Hero");
        QCOMPARE(the<Light>(scene, "Flame").forEach.tiles, std::set<TileId>{2});
    }

    void lightsStayOnAnIsometricMapThatGrows() {
        const auto write = [&](int rows) {
            return scratch_.write("map.tmx",
                                  tmx(2, rows, inlineTileset() + things(1, "T", crate(1, "a", 16)),
                                      R"(orientation="isometric" tilewidth="32" tileheight="16")"));
        };
        Scene scene = imported(write(4));
        addLight(scene, "T", "Lamp");
        the<Light>(scene, "Lamp").position = the<Sprite>(scene, "a").position;
        const Vec2 before = the<Sprite>(scene, "a").position.at(0);
        write(8);
        scene = sync(scene);
        QCOMPARE(the<Sprite>(scene, "a").position.at(0), (before + Vec2{64, 0}));
        QCOMPARE(the<Light>(scene, "Lamp").position, the<Sprite>(scene, "a").position);
    }

    void aTilesetKeepsTheMapsThatTheSceneNames() {
        Scene scene = imported(writeMap(tileLayer(1, "Ground", 2, {1, 2})));
        Sheet sheet = *scene.sheets.begin()->second;
        sheet.images.front().normalMap = sheet.images.front().file;
        scene.sheets.begin()->second = Shared(sheet);
        QVERIFY(sync(scene) == scene);
    }

    void whatCouldNotBeOpenedAgainIsNotSaved() {
        const Scene scene = imported(writeMap(tileLayer(1, "Ground", 2, {1, 2})));
        writeMap(tileLayer(1, "Ground", 2, {1, 2}),
                 inlineTileset(R"(<tileoffset x="10000000" y="0"/>)"));
        VERIFY_CONTAINS(errorOf([&] { sync(scene); }), "could not be opened again");
        QVERIFY(loadScene(scratch_.path("scene.dusk")).scene == scene);
    }

    void theDesignersWorkOutlastsRenamingAndReordering() {
        Scene scene =
            imported(writeMap(tileLayer(1, "Ground", 2, {1, 2}) + tileLayer(2, "Walls", 2, {0, 3}) +
                              things(3, "Things", crate(1, "a", 0) + crate(2, "b", 16))));
        scene.layers.insert(scene.layers.begin() + 1, Layer())->name = "Puddles";
        scene.layers.emplace_back().name = "Lights";
        addLight(scene, "Walls", "Torch");
        scene.hour = 22;
        layerCalled(scene, "Walls").receivesShadows = false;
        layerCalled(scene, "Walls").opacity = 0.75;
        the<Sprite>(scene, "a").effects.emplace_back(Vortex());
        the<Sprite>(scene, "b").position = Vec2{5, 5};
        const Id walls = layerCalled(scene, "Walls").id;

        writeMap(things(3, "Props", crate(2, "b", 99) + crate(1, "pool", 8) + crate(3, "c", 0)) +
                 tileLayer(2, "Ground", 2, {4, 4}, R"(opacity="0.1" tintcolor="#ff0000")") +
                 tileLayer(1, "Walls", 2, {1, 2}) + tileLayer(4, "Roofs", 2, {0, 0}));
        Scene now = sync(scene);
        QCOMPARE(outlineOf(now),
                 "Props(b pool c) Ground(Torch) Walls() Puddles() Roofs() Lights()");
        const Layer& renamed = layerCalled(now, "Ground");
        QCOMPARE(renamed.id, walls);
        QCOMPARE(renamed.opacity.at(0), 0.75);
        QCOMPARE(renamed.tint.at(0), (Color{1, 0, 0}));
        QVERIFY(!renamed.receivesShadows);
        QCOMPARE(gridOf(now, "Ground").tiles().size(), 2U);
        QCOMPARE(now.hour, 22);
        QCOMPARE(the<Sprite>(now, "pool").effects.size(), 1U);
        QCOMPARE(the<Sprite>(now, "pool").position.at(0), (Vec2{8, 16}));
        QCOMPARE(the<Sprite>(now, "b").position.at(0), (Vec2{5, 5}));
    }

    void layersWithNoIdsAreKnownByNameOrByContent() {
        Scene scene =
            imported(writeMap(tileLayer(0, "A", 2, {1, 2}) + tileLayer(0, "B", 2, {3, 0}) +
                              tileLayer(0, "C", 2, {4, 4})));
        for (const char* name : {"A", "B", "C"})
            addLight(scene, name, std::string("in") + name);
        writeMap(tileLayer(7, "Z", 2, {9, 9}) + tileLayer(8, "Y", 2, {3, 0}) +
                 tileLayer(9, "A", 2, {5, 5}));
        QCOMPARE(outlineOf(sync(scene)), "Z(inC) Y(inB) A(inA)");
    }

    void propertiesMergeOneByOne() {
        const auto with = [](const QString& a, const QString& more) {
            return things(
                1, "L",
                crate(
                    1, "a", 0,
                    QString(
                        R"(<properties><property name="mine" value="%1"/><property name="theirs" value="%1"/>
                <property name="deleted" value="%1"/><property name="%2" value="x"/></properties>)")
                        .arg(a, more)));
        };
        Scene scene = imported(writeMap(with("old", "dropped")));
        CustomProperties& own = the<Sprite>(scene, "a").properties;
        own["mine"] = own["extra"] = true;
        own.erase("deleted");
        writeMap(with("new", "added"));
        Scene now = sync(scene);
        QCOMPARE(
            the<Sprite>(now, "a").properties,
            (CustomProperties{{"mine", true}, {"extra", true}, {"theirs", "new"}, {"added", "x"}}));
    }

    void whatWasDeletedHereStaysDeleted() {
        Scene scene = imported(writeMap(tileLayer(1, "Debug", 2, {1, 1}) +
                                        things(2, "L", crate(1, "a", 0) + crate(2, "b", 0))));
        scene.layers.erase(scene.layers.begin());
        scene.layers[0].objects.pop_back();
        addLight(scene, "L", "Lamp");
        writeMap(tileLayer(1, "Debug", 2, {2, 2}) +
                 things(2, "L", crate(1, "a", 4) + crate(2, "b", 4)));
        QCOMPARE(outlineOf(sync(scene)), "L(a Lamp)");
    }

    void whatLeavesTheMapGoesUnlessItHoldsWork() {
        const QString whole = tileLayer(1, "Plain", 2, {1, 1}) + tileLayer(2, "Lit", 2, {2, 2}) +
                              things(3, "L", crate(1, "pool", 0) + crate(2, "b", 0));
        Scene scene = imported(writeMap(whole));
        addLight(scene, "Lit", "Lamp");
        the<Sprite>(scene, "pool").effects.emplace_back(Vortex());
        writeMap(things(3, "L", {}));
        QCOMPARE(synced(scene, readSources(scene.map, scene.sheets)).notes.size(), 2U);
        Scene now = sync(scene);
        QCOMPARE(outlineOf(now), "Lit(Lamp) L(pool)");
        QCOMPARE(layerCalled(now, "Lit").objects.size(), 1U);
        QVERIFY(!the<Sprite>(now, "pool").visible);

        writeMap(whole);
        now = sync(now);
        QCOMPARE(outlineOf(now), "Plain() Lit(Lamp) L(pool b)");
        QVERIFY(objectCalled(now, "pool") == objectCalled(scene, "pool"));
    }

    void aRuleFollowsItsTilesetAndItsTile() {
        Scene scene = imported(writeMap(tileLayer(1, "A", 2, {7, 0})));
        addLight(scene, "A", "Torches");
        the<Light>(scene, "Torches").forEach = {.active = true, .sheet = "tiles", .tiles = {6}};
        scratch_.write("tiles.png", noise(96, 64));
        writeMap(tileLayer(1, "A", 2, {9, 0}),
                 inlineTileset().replace(R"(name="tiles")", R"(name="dungeon")"));
        Scene now = sync(scene);
        QCOMPARE(now.sheets.size(), 1U);
        QCOMPARE(gridOf(now, "A").stamps().at(0), (Stamp{"tiles", 8}));
        QCOMPARE(the<Light>(now, "Torches").forEach.tiles, std::set<TileId>{8});
    }

    void aSourceThatCannotBeReadChangesNothing() {
        const Scene scene = imported(writeMap(tileLayer(1, "A", 2, {1, 2})));
        scratch_.write("map.tmx", scratch_.read("map.tmx").substr(0, 200));
        const Reading reading = readSources(scene.map, scene.sheets);
        VERIFY_CONTAINS(QString::fromStdString(reading.failures.at(0).text()), "cut short");
        QVERIFY(reading.log.files().contains(scene.map.value().file));
        QVERIFY(synced(scene, reading).scene == scene);
    }

    void aFirstImportGoesBehindWhatIsThere() {
        const Scene lit = parseScene(sceneText(R"("size": [640, 360], "hour": 3)",
                                               R"({"type": "light", "name": "Lamp"})"),
                                     scratch_.path("a.dusk"))
                              .scene;
        ImportLog log;
        const Scene now =
            withMap(lit, linkTo(writeMap(tileLayer(1, "A", 2, {1, 2}))), sceneId, log);
        QCOMPARE(now.layers.size(), 2U);
        QVERIFY(now.layers[1] == lit.layers[0]);
        QCOMPARE(now.size, (Vec2{32, 16}));
        QCOMPARE(now.hour, 3);
    }

    void anOrderIsMergedFromBothSides() {
        using Ids = std::vector<Id>;
        QCOMPARE(mergedOrder({1, 2, 3, 4}, {4, 1, 2, 3}, {2, 1, 3, 4}), (Ids{4, 2, 1, 3}));
        QCOMPARE(mergedOrder({1, 2}, {8, 1, 7, 2, 9}, {2, 5, 1}), (Ids{8, 2, 5, 1, 7, 9}));
    }

    void randomChangesOnBothSidesLoseNothing() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            const auto randomMap = [&] {
                std::vector<QString> layers(5);
                for (int id = 1; id <= 8; ++id)
                    if (dice.below(5) > 0)
                        layers[dice.below(5)] += crate(id, QString::number(id), int(dice.below(3)));
                QStringList text;
                for (int id = 1; id <= 5; ++id)
                    if (dice.below(5) > 0)
                        text.insert(qsizetype(dice.below(std::size_t(text.size()) + 1)),
                                    things(id, QString::number(dice.below(4)),
                                           layers[std::size_t(id - 1)]));
                return writeMap(text.join('\n') + tileLayer(9, "Tiles", 2, {1, 2}));
            };
            Scene scene = imported(randomMap());
            std::size_t added = 0;
            for (int round = 0; round < 6; ++round) {
                Layer& layer = scene.layers[dice.below(scene.layers.size())];
                Layer& other = scene.layers[dice.below(scene.layers.size())];
                if (auto* sprite = layer.objects.empty()
                                       ? nullptr
                                       : std::get_if<Sprite>(&layer.objects.front())) {
                    sprite->effects.emplace_back(Vortex());
                    ++added;
                }
                if (!other.objects.empty()) {
                    const Object moved = other.objects.back();
                    other.objects.pop_back();
                    layer.objects.push_back(moved);
                }
                other.objects.emplace_back(Light());
                ++added;
                std::swap(layer, other);
                makeIdsUnique(scene);

                randomMap();
                scene = sync(scene);
                std::size_t found = 0;
                forEachRecord(scene, [&](Id, Record record) {
                    found +=
                        record.table->type == "light" || record.table->type == "vortex" ? 1U : 0U;
                });
                QCOMPARE(found, added);
            }
        }
    }

    void theDesignersChoicesSurviveATripToAnotherBranch() {
        const auto mapOf = [&](const std::function<bool()>& keeps) {
            QString text = keeps() ? tileLayer(9, "Tiles", 2, {1, 2}) : "";
            for (int layer = 1; layer <= 4; ++layer) {
                QString objects;
                for (int id = 3 * layer; id < 3 * layer + 3; ++id)
                    objects += keeps() ? crate(id, "o" + QString::number(id), id) : "";
                text += keeps() ? things(layer, "L" + QString::number(layer), objects) : "";
            }
            return writeMap(text);
        };
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Scene scene = imported(mapOf([] { return true; }));
            for (Layer& layer : scene.layers) {
                layer.visible = dice.below(4) > 0;
                layer.locked = dice.below(4) == 0;
                layer.lit = dice.below(6) > 0;
                std::erase_if(layer.objects, [&](const Object&) { return dice.below(5) == 0; });
                for (Object& object : layer.objects) {
                    entityOf(object).visible = dice.below(3) > 0;
                    partOf<Painted>(object)->opacity = dice.below(4) == 0 ? 0.5 : 1;
                }
                if (dice.below(4) == 0)
                    addLight(scene, layer.name, "in" + layer.name);
            }
            std::erase_if(scene.layers, [&](const Layer&) { return dice.below(6) == 0; });
            Scene now = scene;
            for (int branch = 0; branch < 2; ++branch) {
                mapOf([&] { return dice.below(3) > 0; });
                now = sync(now);
            }
            mapOf([] { return true; });
            now = sync(now);
            QVERIFY2(outlineOf(now) == outlineOf(scene),
                     (std::to_string(seed) + ": " + outlineOf(now) + " was " + outlineOf(scene))
                         .c_str());
            QVERIFY(now.map->departures.empty());
            for (const Layer& layer : scene.layers) {
                const Layer& back = layerCalled(now, layer.name);
                QCOMPARE(std::tuple(back.visible, back.locked, back.lit),
                         std::tuple(layer.visible, layer.locked, layer.lit));
                for (std::size_t i = 0; i < layer.objects.size(); ++i) {
                    Object object = back.objects[i];
                    entityOf(object).id =
                        entityOf(layer.objects[i]).id; // What held no choice is new.
                    QVERIFY2(object == layer.objects[i],
                             (std::to_string(seed) + ": " + entityOf(object).name).c_str());
                }
            }
        }
    }

    void lightsWallsAndZonesFollowAMapThatIsResized() {
        for (unsigned seed = 0; seed < 100; ++seed) {
            Dice dice(seed);
            Gids cells(std::size_t{12} * 10);
            for (std::uint32_t& gid : cells)
                gid = dice.below(3) == 0 ? std::uint32_t(2 + dice.below(5)) : 1;
            // Rows and columns are added, or cut, at the left and the top, and on the other sides.
            const auto write = [&](int left, int top, int width, int height) {
                Gids gids;
                for (int y = -top; y < height - top; ++y)
                    for (int x = -left; x < width - left; ++x)
                        gids.push_back(x >= 0 && y >= 0 && x < 12 && y < 10
                                           ? cells[std::size_t(y) * 12 + std::size_t(x)]
                                           : 0);
                const QString objects = seed % 2 == 0 ? ""
                                                      : QString(R"(<object id="1" x="%1" y="%2"/>)")
                                                            .arg(70 + 16 * left)
                                                            .arg(70 + 16 * top);
                return scratch_.write("map.tmx",
                                      tmx(width, height,
                                          inlineTileset() + tileLayer(1, "A", width, gids) +
                                              things(2, "T", objects)));
            };
            Scene scene = imported(write(0, 0, 12, 10));
            for (
                const char* text :
                {R"({"type": "light", "name": "a", "position": {"keys": [{"hour": 0, "value": [80, 80]}, {"hour": 6, "value": [0, 0]}]}})",
                 R"({"type": "occluder", "name": "b", "shape": "box", "position": [80, 80]})",
                 R"({"type": "zone", "name": "c", "position": [80, 80]})",
                 R"({"type": "light", "name": "offset", "position": [0, -4], "for_each": {}})"})
                scene.layers.back().objects.push_back(parseObject(text, {}));
            makeIdsUnique(scene);
            const int left = int(dice.below(9)) - 3;
            const int top = int(dice.below(9)) - 3;
            cells[dice.below(cells.size())] = 9; // It is painted on before it is saved.
            write(left, top, 11 + left + int(dice.below(4)), 9 + top + int(dice.below(4)));
            Scene now = sync(scene);
            for (const char* name : {"a", "b", "c"})
                QCOMPARE(partOf<Placed>(objectCalled(now, name))->position.at(0),
                         (Vec2{80.0 + 16 * left, 80.0 + 16 * top}));
            QCOMPARE(the<Light>(now, "offset").position.at(0), (Vec2{0, -4}));
        }
    }

    void aTilesetThatIsMissingJustNowChangesNothing() {
        const QString external = R"(<tileset firstgid="1" source="set.tsx"/>)";
        const std::string tileset =
            R"(<tileset name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)";
        scratch_.write("set.tsx", tileset);
        const Scene scene = imported(writeMap(tileLayer(1, "A", 2, {1, 2}), external));
        for (const std::size_t written : {0U, 30U, 99U}) {
            scratch_.write("set.tsx", tileset.substr(0, written));
            if (written == 99)
                std::filesystem::remove(scratch_.path("set.tsx"));
            const Reading reading = readSources(scene.map, scene.sheets);
            VERIFY_CONTAINS(QString::fromStdString(reading.failures.at(0).text()), "set.tsx");
            QVERIFY(synced(scene, reading).scene == scene);
        }
    }

    void lightsStayWhenOnlyOneLayersTilesMove() {
        const auto write = [&](const Gids& decor) {
            return scratch_.write("map.tmx",
                                  tmx(6, 1,
                                      inlineTileset() + tileLayer(1, "Ground", 6, Gids(6, 1)) +
                                          tileLayer(2, "Decor", 6, decor)));
        };
        Scene scene = imported(write({2, 3, 4, 5, 0, 0}));
        scene.layers.back().objects.push_back(
            parseObject(R"({"type": "light", "name": "a", "position": [8, 8]})", {}));
        makeIdsUnique(scene);
        write({0, 2, 3, 4, 5, 0});
        Scene now = sync(scene);
        QCOMPARE(the<Light>(now, "a").position.at(0), (Vec2{8, 8}));
    }
};

DUSKLINE_SUITE("sync", SyncTest, QCoreApplication)
#include "sync_test.moc"
