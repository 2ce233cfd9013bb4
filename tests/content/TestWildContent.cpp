#include "app/storage/ContentValidation.h"
#include "game/run/AtBat.h"
#include "game/run/ExtraInnings.h"
#include "net/protocol/ContentLayouts.h"
#include "tests/content/WildContent.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRoom.h"

#include <set>
#include <stdexcept>

using namespace hrd::test;

/// No content that passes the check can make a message that a reader refuses, or a turn with no
/// end. HRD_WILD_SEEDS sets how many random contents are played.
class TestWildContent : public QObject
{
    Q_OBJECT

    static constexpr int usualSeeds = 100;
    /// A wild run can take 100,000 pitches, so each is played only this far.
    static constexpr int pitchesPerRun = 2 * maxPitchesPerTurn;

    /// What the bots got to in one room.
    struct Played
    {
        int pitches = 0;
        int longestTurn = 0;
        int shops = 0;
        RunState run;
    };

    /// Bots play in a real room. TestRoom encodes and decodes every message, and throws if one is
    /// refused or comes back changed.
    static Played playInARoom(const Content &content, Seed seed, const std::vector<Bot> &bots,
                              Difficulty difficulty)
    {
        const Setup setup{.parkId = content.parks.at(seed % content.parks.size()).id,
                          .difficulty = difficulty,
                          .seed = seed,
                          .league = seed % 7 == 4 ? int(content.leagues.size()) : 0,
                          .daily = seed % 7 == 5,
                          .challengeId = seed % 7 == 6 ? content.challenges.front().id : "",
                          .extraInnings = seed % 2 == 1};
        TestRoom room(content, {.setup = setup, .timeScale = 100, .startAt = int(bots.size())});
        for (std::size_t index = 0; index < bots.size(); ++index) {
            const Batter &batter = content.batters.at(index % content.batters.size());
            room.join(Join{{.name = "Bot " + std::to_string(index),
                            .batterId = batter.id,
                            .level = 99,
                            .assist = seed % 2 == 0}})
                .autoplay(bots[index]);
        }

        Played played;
        std::size_t read = 0;
        room.runUntil(
            [&] {
                for (; read < room.log().size(); ++read) {
                    const Event &event = room.log()[read].event;
                    played.shops += int(std::holds_alternative<ShopOpen>(event));
                    if (const auto *pitch = std::get_if<AtBatPitch>(&event)) {
                        played.pitches += 1;
                        played.longestTurn = std::max(played.longestTurn, pitch->pitch);
                    }
                }
                const bool goesOn = setup.extraInnings && offersExtraInnings(room.state());
                return (room.phase() == Phase::Over && !goesOn) || played.pitches >= pitchesPerRun;
            },
            Millis(3'600'000));
        played.run = room.run();

        // A late arrival gets a snapshot, which is also what a save holds.
        if (room.join(Join{{"Late"}, false}).room().run != room.state().run
            || !room.logLines().empty())
            throw std::logic_error("A peer was dropped, or its snapshot is wrong");
        return played;
    }

    static void noteWords(const auto &cards, std::set<std::string> &used)
    {
        for (const auto &card : cards) {
            for (const Perk &perk : card.perks) {
                used.insert(std::string("on ") + nameOf(perk.on));
                used.insert(std::string("effect ") + nameOf(perk.effect));
                used.insert(std::string("reach ") + nameOf(perk.reach));
                used.insert(std::string("of ") + nameOf(perk.of));
                if (perk.per)
                    used.insert(std::string("per ") + nameOf(*perk.per));
                if (perk.limit > 0)
                    used.insert("limit");
                if (!perk.card.empty())
                    used.insert("card");
            }
        }
    }

private slots:
    void coinsThatMultiplyStopAtTheirCap()
    {
        Content content = testContentWithGoal(300);
        const Perk onAHit{.effect = Effect::Coins, .amount = 10'000, .per = Fact::Coins};
        Perk onPayday = onAHit;
        onPayday.on = Trigger::Pay;
        content.batters.front().perks.assign(63, onAHit);
        content.batters.front().perks.push_back(onPayday);
        content.tuning.rookie.goals.front() = 30'000;
        content.tuning.pool = 30;

        const Played played =
            playInARoom(content, 0, {{Skill::Expert, 0, Strategy::NoBuy}}, Difficulty::Rookie);

        QVERIFY(played.run.won());
        QCOMPARE(played.run.players.front().coins, maxTotal);
    }

    void aTurnEndsEvenIfEveryBallIsPutBack()
    {
        Content content = testContent();
        content.tuning.swing.batMph = 120;
        content.tuning.rookie.tightness = 0.25;
        content.tuning.pool = 1;
        content.batters.front().perks = {{.effect = Effect::Balls, .amount = 8},
                                         {.effect = Effect::TimesMult, .amount = 0}};

        const Played played =
            playInARoom(content, 0, {{Skill::Expert, 0, Strategy::NeverSlap}}, Difficulty::Rookie);

        QCOMPARE(played.run.phase, Phase::Over);
        QCOMPARE(played.longestTurn, maxPitchesWithRefills + maxBucket);
    }

    void randomContentIsPlayedWithNoRefusedMessageAndNoEndlessTurn()
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("HRD_WILD_SEEDS"), usualSeeds);
        std::set<std::string> used;
        int runsWithAShop = 0;
        int pitches = 0;
        for (Seed seed = 0; seed < Seed(seeds); ++seed) {
            const Content content = wildContent(Random(seed));
            QCOMPARE(validateContent(content), std::vector<std::string>());
            noteWords(content.items, used);
            noteWords(content.bagBalls, used);
            noteWords(content.tricks, used);
            std::vector<Bot> bots;
            for (Seed bot = 0; bot <= seed / 2 % maxPlayers; ++bot)
                bots.push_back({bot == 1 ? Skill::Novice : Skill::Expert, bot});

            Played played;
            try {
                played = playInARoom(content, seed, bots, Difficulty(seed % 3));
            } catch (const std::exception &error) {
                QFAIL(qPrintable(QString("Seed %1: %2").arg(seed).arg(error.what())));
            }
            QVERIFY2(played.longestTurn <= maxPitchesPerTurn,
                     qPrintable(QString("Seed %1").arg(seed)));
            runsWithAShop += int(played.shops > 0);
            pitches += played.pitches;
        }
        qInfo("%d pitches in %d runs, of which %d reached a shop.", pitches, seeds, runsWithAShop);
        // Without these, a generator that had gone tame would pass too.
        QCOMPARE(used.size(), names<Trigger>.size() + names<Effect>.size()
                                  + std::size_t(Fact::Points) + names<Reach>.size()
                                  + names<Which>.size() + 2);
        QCOMPARE_GT(runsWithAShop, seeds / 3);
    }
};

HRD_SUITE(TestWildContent)
#include "TestWildContent.moc"
