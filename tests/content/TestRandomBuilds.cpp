#include "app/storage/ContentLoader.h"
#include "game/run/AtBat.h"
#include "game/run/CoopRules.h"
#include "game/run/Derivation.h"
#include "game/run/Gloves.h"
#include "game/run/Pitching.h"
#include "game/run/Streams.h"
#include "tests/content/WildContent.h"
#include "tests/harness/Harness.h"
#include "tests/support/RandomPlay.h"
#include "tests/support/SavedAndLoaded.h"

#include <set>

using namespace hrd::test;

namespace {

void require(bool holds, const char *promise)
{
    if (!holds)
        throw std::logic_error(promise);
}

/// Plays a run beside the rules with one AtBat for many pitches, as a bot does, and requires that
/// the two agree.
class Shadow
{
public:
    explicit Shadow(TestRun &test)
        : m_test(test)
    {
    }

    /// Call it before the command is sent.
    void follow(const Command &command)
    {
        const RunState &run = m_test.run();
        if (run.isInEncores()) {
            m_atBat.reset();
            return;
        }
        if (const auto *pitch = std::get_if<AtBatPitch>(&command)) {
            // Whether a boss has tired is read from the run, so it needs a fresh one.
            if (!m_atBat || m_start.outsLeft != run.outsLeft) {
                m_start = run;
                m_atBat.emplace(m_test.content, m_start, *m_start.player(run.batter()));
            }
            require(m_atBat->setField() == run.field, "the field is the same");
            m_pitch = drawPitch(m_test.content, run.setup,
                                findOrFirst(m_test.content.pitchers, run.current().pitcherId),
                                streams::pitch(run.setup.seed, run.inning, run.turn->start.turn,
                                               run.turn->pitches + 1));
            m_gloves = pitch->gloves;
            m_atBat->setGloves(m_gloves);
            m_atBat->fit(m_pitch);
        } else if (const auto *swing = std::get_if<AtBatSwing>(&command)) {
            m_play = m_atBat->swing(m_pitch, swing->input).play;
        } else if (std::holds_alternative<AtBatTake>(command)) {
            m_play = m_atBat->take();
        } else if (std::holds_alternative<PocketSwap>(command) && m_atBat) {
            if (m_atBat->loadout().kit().bag == run.player(run.batter())->bag)
                m_atBat->loadout().swapPocket();
        } else if (!std::holds_alternative<TrickThrown>(command)
                   && !std::holds_alternative<CallShot>(command)
                   && !std::holds_alternative<Catch>(command)) {
            m_atBat.reset();
        }
    }

    /// Call it after each event.
    void check()
    {
        const RunState &run = m_test.run();
        const Event &event = m_test.log.back();
        if (run.isInEncores())
            return;
        if (const auto *pitch = std::get_if<AtBatPitch>(&event))
            require(pitch->thrown == m_pitch, "the pitch is the same");
        if (const auto *play = std::get_if<PlayFeed>(&event)) {
            const Player &batter = *run.player(play->batter);
            require(play->points == m_play.points && play->tally == m_play.tally,
                    "the score is the same");
            require(m_atBat->now() == situationOf(run), "AtBat::now() is the folded run's");
            require(m_atBat->loadout().kit() == batter.kit()
                        && m_atBat->loadout().coins() == batter.coins,
                    "the kit is the folded run's");
        }
    }

private:
    TestRun &m_test;
    /// m_atBat refers to it.
    RunState m_start;
    std::optional<AtBat> m_atBat;
    std::vector<Glove> m_gloves;
    Pitch m_pitch;
    PlayFeed m_play;
};

void checkKits(const Content &content, const RunState &run)
{
    for (const Player &player : run.players) {
        std::set<std::string> ids;
        for (const OwnedItem &item : player.items)
            require(ids.insert(item.id).second, "nobody holds an item twice");
        require(std::ssize(player.bag.balls) == content.tuning.bag
                    && player.bag.upcoming(Bag::shown),
                "the bag is whole, and dealt beyond what is shown");
    }
}

} // namespace

/// Random builds are played at random, with the built-in content and with wild ones. TestRun sends
/// every event through the codec. HRD_WILD_SEEDS plays more.
class TestRandomBuilds : public QObject
{
    Q_OBJECT

    static TestRun startOf(const Content &content, Random &random)
    {
        TestRun test(content, 1 + random.below(maxPlayers),
                     {.seed = Seed(random.next()),
                      .parkId = content.parks.at(random.next() % content.parks.size()).id,
                      .ruleset = Ruleset{.encore = true, .league = random.below(3)}});
        for (Player &player : test.run().players)
            giveRandomBuild(content, player, random);
        // Any pitcher may come first, and an inning is a few home runs long.
        for (Inning &inning : test.run().innings) {
            const Pitcher &pitcher = content.pitchers.at(random.next() % content.pitchers.size());
            inning = {.goal = 1 + random.below(8000),
                      .pitcherId = pitcher.id,
                      .boss = pitcher.boss,
                      .dares = inning.dares};
        }
        return test;
    }

    /// Calls `play(test, random)` for each seed.
    void forSeeds(int usualSeeds, const std::function<void(TestRun &, Random &)> &play)
    {
        const int seeds = std::max(qEnvironmentVariableIntValue("HRD_WILD_SEEDS"), usualSeeds);
        for (int seed = 0; seed < seeds; ++seed) {
            Random random{Seed(seed)};
            try {
                TestRun test =
                    startOf(seed % 3 > 0 ? m_content : wildContent(random.branch(1)), random);
                play(test, random);
                for (const Event &event : test.log) {
                    const auto *deal = std::get_if<ShopAction>(&event);
                    m_seen.insert(deal ? 100 + std::size_t(deal->action) : event.index());
                }
            } catch (const std::exception &error) {
                QFAIL(qPrintable(QString("Seed %1: %2").arg(seed).arg(error.what())));
            }
        }
    }

    const Content m_content = *loadContent();
    /// The kinds of event, and from 100 on those of deal.
    std::set<std::size_t> m_seen;

private slots:
    void oneAtBatForATurnAgreesWithTheFoldedRun()
    {
        forSeeds(150, [](TestRun &test, Random &random) {
            Shadow shadow(test);
            test.afterEach = [&] { shadow.check(); };
            for (int count = 0; count < 400 && test.room.liveRun(); ++count) {
                const auto [sender, command] = randomCommand(test, random);
                shadow.follow(command);
                test.send(sender, command);
                checkKits(test.content, test.run());
            }
        });
    }

    void aNewHostCanDeriveEveryDecision()
    {
        forSeeds(30, [](TestRun &test, Random &random) {
            for (int count = 0; count < 300 && test.room.liveRun(); ++count) {
                const auto [sender, command] = randomCommand(test, random);
                const std::vector<Event> events =
                    CoopRules(test.content).decide(test.run(), sender, command).events;
                require(events.empty()
                            || decisionStartingWith(test.content, test.room, {.event = events[0]})
                                   == events,
                        "a decision follows from its first event");
                test.fold(events);
            }
        });
    }

    void aRunThatIsSavedAndLoadedBetweenAnyTwoEventsHasTheSameOffersAndDraws()
    {
        forSeeds(12, [](TestRun &test, Random &random) {
            TestRun interrupted = test;
            interrupted.afterEach = [&] { interrupted.room = savedAndLoaded(interrupted.room); };
            for (int count = 0; count < 200 && test.room.liveRun(); ++count) {
                const auto [sender, command] = randomCommand(test, random);
                test.send(sender, command);
                interrupted.send(sender, command);
            }
            require(interrupted.log == test.log, "the same events follow");
        });
    }

    // A player who had gone tame would pass the rest too.
    void thoseRunsHadEveryMoveAndDeal()
    {
        for (const Event &event :
             {Event(FieldChange()), Event(PocketSwap()), Event(TrickUsed()), Event(TrickThrown()),
              Event(ShopOpen()), Event(CallShot()), Event(CallPaid()), Event(Catch()),
              Event(SwapAnswer()), Event(Pledge()), Event(WorkBuilt()), Event(DareVote()),
              Event(OrderChange()), Event(FeatProgress())})
            QVERIFY(m_seen.contains(event.index()));
        for (std::size_t deal = 0; deal <= std::size_t(Deal::Use); ++deal)
            QVERIFY(m_seen.contains(100 + deal));
    }
};

HRD_SUITE(TestRandomBuilds)
#include "TestRandomBuilds.moc"
