#include "app/storage/ContentLoader.h"
#include "app/storage/ContentValidation.h"
#include "game/bots/Simulation.h"
#include "game/core/Random.h"
#include "net/codec/Encoding.h"
#include "net/codec/Reader.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Whatever passes the content check must never log or save what cannot be read back.
class TestWildContent : public QObject
{
    Q_OBJECT

    static double oneOf(Random &random, std::initializer_list<double> values)
    {
        return random.pick(values, [](double) { return 1.0; });
    }

    /// Not all are sound.
    static Perk wildPerk(Random &random)
    {
        Perk perk{.on = Trigger(random.below(int(Trigger::Shop) + 1)),
                  .effect = Effect(random.below(int(Effect::Offers) + 1)),
                  .amount = oneOf(random, {-10'000, -3, -0.5, 0.5, 3, 10'000}),
                  .reach = Reach(random.below(int(Reach::Next) + 1))};
        if (random.chance(0.5))
            perk.per = Fact(random.below(factCount));
        return perk;
    }

    static void addWildPerks(Content &content, std::vector<Perk> &perks, Random &random)
    {
        perks.clear();
        while (perks.size() < 4) {
            perks.push_back(wildPerk(random));
            if (!validateContent(content).empty())
                perks.pop_back();
        }
    }

    static Content wildContent(Random random)
    {
        Content content = *loadContent(HRD_SOURCE_DIR "/tests/support/content");
        for (Item &item : content.items)
            addWildPerks(content, item.perks, random);
        addWildPerks(content, content.batters.front().perks, random);
        content.parks.front().air = {oneOf(random, {0, 120}), oneOf(random, {-1500, 0, 30'000}), 1,
                                     oneOf(random, {0, 40}), random.between(-180, 180)};
        content.tuning.swing.batMph = oneOf(random, {75, 120});
        content.tuning.swing.powerCap = 0.5;
        content.tuning.shop.startingCoins = int(oneOf(random, {0, 1000}));
        return content;
    }

private slots:
    void aTurnWithNoEndStopsTheSimulation()
    {
        Content content = *loadContent(HRD_SOURCE_DIR "/tests/support/content");
        content.tuning.swing.batMph = 120;
        content.tuning.rookie.tightness = 0.25;
        content.batters.front().perks = {{.effect = Effect::Balls, .amount = 8},
                                         {.effect = Effect::TimesMult, .amount = 0}};
        const Trial trial{
            .team = {{.skill = Skill::Expert, .strategy = Strategy::NeverSlap, .assist = true}},
            .difficulty = Difficulty::Rookie};

        QVERIFY_THROWS_EXCEPTION(std::runtime_error, std::ignore = simulateRun(content, trial, 0));
    }

    void everyEventAndSaveCanBeReadBack_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 0; seed < 40; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void everyEventAndSaveCanBeReadBack()
    {
        QFETCH(int, seed);
        const Content content = wildContent(Random(seed));
        const Trial trial{.team = std::vector(1 + seed % maxPlayers, Contender{Skill::Expert}),
                          .difficulty = Difficulty::Rookie,
                          .goalScale = 0.2};
        QStringList problems;

        const SimulatedRun run = simulateRun(content, trial, seed, [&](const Event &event) {
            if (const Decoded decoded = decode(encode(Entry{1, {}, event})); !decoded.message)
                problems << QString::fromStdString(decoded.problem);
        });

        Reader reader;
        const RoomState saved = readRoom(namedForm(RoomState{.run = run.state}), reader);
        QCOMPARE((problems + reader.problems()).value(0), "");
        QVERIFY(saved.run == run.state);
    }
};

HRD_SUITE(TestWildContent)
#include "TestWildContent.moc"
