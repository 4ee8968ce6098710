#include "base/text.h"
#include "scene/presets.h"
#include "scene/project/merge.h"
#include "scene/project/sharing.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

class SharingTest : public QObject {
    Q_OBJECT

    static Shared<Commons> commonsIn(std::string_view text) {
        return parseProject(text, "/game.duskproject", "/").commons;
    }
    static Shared<Commons> usual() {
        return commonsIn(
            R"({"format": "duskline-project", "days": {"day": {"sky": {"ambient": "#808080"}}},
            "presets": {"Torch": {"fade": 100}, "Brazier": {"preset": "Torch", "glare": 9}},
            "rules": [{"type": "light", "id": 1, "name": "Rule", "preset": "Torch", "for_each": {"class": "torch"}}],
            "states": [{"name": "dark", "changes": [{"preset": "Torch", "scale": "intensity", "by": 0}]}]})");
    }
    static Scene opened(std::string_view text, const Shared<Commons>& commons) {
        return parseScene(text, "/a.dusk", "/", [&](const std::string&) { return commons; }).scene;
    }
    static std::string levelText() {
        return sceneText(R"("project": {"file": "game.duskproject", "day": "day"})",
                         R"({"type": "light", "name": "Lamp", "preset": "Brazier"})");
    }
    /// As another run would find them.
    static Shared<Commons> throughFile(const Commons& commons) {
        ProjectData project;
        project.commons = Shared(commons);
        return commonsIn(formatProject(project, "/game.duskproject"));
    }
    static const Property& anyRow(const Table& table, Dice& dice, bool (*suits)(const Property&)) {
        for (;;)
            if (const Property& row = table.rows[dice.below(table.rows.size())]; suits(row))
                return row;
    }
    static bool isNumberOfPreset(const Property& row) {
        return isShared(row) && row.kind == Kind::Number;
    }

private slots:
    void anOverrideStaysInItsLevelUntilItIsPushedUp() {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Dice dice(seed);
            Scene level = opened(levelText(), usual());
            const Property& ofDay = anyRow(tableOf(level), dice, isOfDay);
            const Property& ofRule = anyRow(tableOf(Light()), dice, isNumberOfPreset);
            const Value day = otherValue(ofDay, dice, seed % 2 == 0, "/a.png");
            const Value rule = otherValue(ofRule, dice, seed % 3 == 0, "/a.png");
            ofDay.set(level, day);
            ofRule.set(the<Light>(level, "Rule"), rule);
            the<Light>(level, "Rule").overrides.emplace(ofRule.key);
            const auto hasBoth = [&](Scene scene) {
                return ofDay.get(scene) == day && ofRule.get(the<Light>(scene, "Rule")) == rule;
            };
            const std::string saved = formatScene(level, "/a.dusk");
            QVERIFY2(hasBoth(opened(saved, usual())), saved.c_str());
            QVERIFY(withCommons(level, usual(), ownPartsOf(level)) == opened(levelText(), usual()));

            const Scene pushed = pushedUp(level, ownPartsOf(level));
            QVERIFY2(hasBoth(pushed) && ownPartsOf(pushed).empty(), saved.c_str());
            QVERIFY2(hasBoth(opened(levelText(), throughFile(*pushed.project.value().commons))),
                     saved.c_str());
        }
    }

    void anOverrideOutlastsTheProjectPassingThroughItsValue() {
        Scene level = opened(levelText(), usual());
        level.environment.sky.shafts = 0.125;
        const Shared same(lifted(level, ownPartsOf(level)));
        const std::string saved = formatScene(withCommons(level, same), "/a.dusk");
        QCOMPARE(opened(saved, usual()).environment.sky.shafts.at(0), 0.125);
    }

    void aClosedLevelFollowsAnyRunOfRenamingsAndDeletions() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Dice dice(seed);
            Commons commons = *usual();
            std::array<std::string, 4> names{"day", "Torch", "Brazier", "dark"};
            constexpr std::array kinds{SharedKind::Day, SharedKind::Preset, SharedKind::Preset,
                                       SharedKind::State};
            for (int step = 0; step < 6; ++step) {
                const std::size_t which = dice.below(names.size());
                const std::string name = "name " + std::to_string(step);
                commons = renamed(std::move(commons), kinds.at(which),
                                  std::exchange(names.at(which), name), name);
            }
            const std::size_t deleted = dice.below(3);
            commons = renamed(std::move(commons), kinds.at(deleted), names.at(deleted), {});
            Scene level = opened(levelText(), throughFile(commons));
            QCOMPARE(formatColor(level.environment.sky.ambient.at(0)), "#808080");
            QCOMPARE(the<Light>(level, "Lamp").preset, names[2]);
            QCOMPARE(the<Light>(level, "Lamp").fade.at(0), 100);
            QCOMPARE(the<Light>(level, "Lamp").innerRadius.at(0), 9);
            QCOMPARE(level.states.at(0).name, names[3]);
            QCOMPARE(level.states.at(0).changes.at(0).subject.name, names[1]);
        }
    }

    void aSceneThatMovesInKeepsItsLook() {
        const std::string text =
            sceneText(R"("sky": {"ambient": "#102030"}, "presets": {"Torch": {"fade": 33}})",
                      R"({"type": "light", "name": "Lamp", "preset": "Torch"})");
        Scene level =
            opened(formatScene(joined(opened(text, {}), "/game.duskproject", usual()), "/a.dusk"),
                   usual());
        QCOMPARE(formatColor(level.environment.sky.ambient.at(0)), "#102030");
        QCOMPARE(the<Light>(level, "Lamp").fade.at(0), 33);
        QVERIFY(level.presets.contains("Brazier"));
    }

    void twoPeoplesEditsMergeUnlessTheyMeet() {
        const auto withTorch = [](const std::function<void(Light&)>& change) {
            Commons commons = *usual();
            change(commons.presets.at("Torch"));
            followPresets(commons);
            return commons;
        };
        const Commons ours = withTorch([](Light& torch) { torch.fade = 50.0; });
        const MergedCommons both =
            merged(*usual(), ours, withTorch([](Light& torch) { torch.intensity = 3.0; }));
        QVERIFY(!both.hasConflict);
        QVERIFY(both.commons == withTorch([](Light& torch) {
                    torch.fade = 50.0;
                    torch.intensity = 3.0;
                }));
        const MergedCommons clash =
            merged(*usual(), ours, withTorch([](Light& torch) { torch.fade = 70.0; }));
        QVERIFY(clash.hasConflict && clash.commons == ours);
    }
};

DUSKLINE_SUITE("sharing", SharingTest, QCoreApplication)
#include "sharing_test.moc"
