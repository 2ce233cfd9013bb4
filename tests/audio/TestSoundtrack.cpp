#include "app/soundtrack/Soundtrack.h"
#include "app/storage/ContentLoader.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;
using namespace std::chrono_literals;

/// Which sounds a turn's events make, and when.
class TestSoundtrack : public QObject
{
    Q_OBJECT

    /// A sound that was played.
    struct Heard
    {
        Sound sound;
        Instant at;
    };

    /// Shows a pitch and then `events`, a frame every 4 ms.
    [[nodiscard]] std::vector<Heard> listenTo(const std::vector<Event> &events,
                                              std::size_t innings = 1) const
    {
        const PlayerId batter{1};
        Show show(*m_content);
        show.take(Resync{{.run = RunState{.innings = std::vector(innings, Inning{.goal = 1000}),
                                          .players = {{.seat = {{}, batter}}},
                                          .phase = Phase::Batting,
                                          .turn = Turn{.start = {.batter = batter}}}}},
                  {});
        show.take(Predicted{AtBatPitch{batter, 1, 1, {.travel = 600ms, .bagBall = "glass"}}, {}},
                  {});
        for (const Event &event : events)
            show.take(Predicted{event, {}}, {});

        std::vector<Heard> heard;
        Instant now{};
        Soundtrack soundtrack;
        connect(&soundtrack, &Soundtrack::played,
                [&](Sound sound) { heard.push_back({sound, now}); });
        for (; now < 10s; now += 4ms)
            soundtrack.follow(show, show.advance(now), now);
        return heard;
    }

    [[nodiscard]] std::ptrdiff_t countOf(Sound sound, const std::vector<Event> &events) const
    {
        return std::ranges::count(listenTo(events), sound, &Heard::sound);
    }

    std::shared_ptr<const Content> m_content = loadContent();

private slots:
    void aSwapAndATrickEachHaveASound()
    {
        QCOMPARE(countOf(Sound::PocketSwap, {PlayFeed(), PocketSwap()}), 1);
        QCOMPARE(countOf(Sound::Trick, {PlayFeed(), TrickUsed()}), 1);
    }

    void whatATeamDoesTogetherIsHeard()
    {
        QCOMPARE(countOf(Sound::Catch, {Catch{.caught = true}}), 1);
        QCOMPARE(countOf(Sound::Catch, {Catch()}), 0);
        QCOMPARE(countOf(Sound::Drop, {Catch()}), 1);
        QCOMPARE(countOf(Sound::PerfectBucket, {PlayFeed{.perfectBucket = true}}), 1);
        QCOMPARE(countOf(Sound::ItemSwap, {SwapAnswer{.accepted = true}}), 1);
        QCOMPARE(countOf(Sound::ItemSwap, {SwapAnswer()}), 0);
        QCOMPARE(countOf(Sound::WorkBuilt, {WorkBuilt{"porch"}}), 1);
        QCOMPARE(countOf(Sound::WorkBuilt, {WorkBuilt()}), 0);
    }

    void aDareIsHeardAsTheShopOpens()
    {
        for (const bool won : {true, false}) {
            const std::vector<Heard> heard =
                listenTo({RoundStart{.dareId = "dare"}, RoundEnd{.cleared = true, .dareWon = won},
                          ShopOpen{PlayerId(1)}},
                         2);
            QCOMPARE(std::ranges::count(heard, Sound::DareWon, &Heard::sound), int(won));
            QCOMPARE(std::ranges::count(heard, Sound::DareLost, &Heard::sound), int(!won));
        }
    }

    void onlyThePitchedBallIsHeardToBreak()
    {
        QCOMPARE(countOf(Sound::BallBreak, {PlayFeed{.kit = {.lost = {"glass"}}}}), 1);
        QCOMPARE(countOf(Sound::BallBreak, {PlayFeed{.kit = {.lost = {"icicle"}}}}), 0);
    }

    void aSplitIsHeardOnce()
    {
        const AtBatResult result{.zone = Zone::Nice,
                                 .verdict = Verdict::FlyOut,
                                 .exitSpeedMph = Hundredths::of(90),
                                 .launchAngleDeg = Hundredths::of(30),
                                 .distanceFt = 320,
                                 .hang = 4800ms,
                                 .fragments = {{}, {}}};
        QCOMPARE(countOf(Sound::Split, {AtBatSwing{.input = {.at = 1430ms}}, result}), 1);
    }

    void aWalkOrANoPitchGetsNoGroanAndARuledOutDoes()
    {
        const auto groansAt = [&](Outcome outcome, Verdict verdict) {
            return countOf(
                Sound::Groan,
                {PlayFeed{.outcome = outcome, .verdict = verdict, .out = outcome == Outcome::Out}});
        };
        QCOMPARE(groansAt(Outcome::Single, Verdict::Walk), 0);
        QCOMPARE(groansAt(Outcome::NoPitch, Verdict::NoPitch), 0);
        QCOMPARE(groansAt(Outcome::Out, Verdict::RuledOut), 1);
    }

    void aShortTallyTicksForEachStep()
    {
        QCOMPARE(countOf(Sound::Tally, {PlayFeed{.outcome = Outcome::HomeRun,
                                                 .tally = std::vector<TallyStep>(3)}}),
                 4);
    }

    void aLongTallysTicksDoNotPileUp()
    {
        for (const std::optional<TurnReason> over :
             {std::optional<TurnReason>(), {TurnReason::Goal}}) {
            std::vector<Heard> ticks =
                listenTo({PlayFeed{.outcome = Outcome::HomeRun,
                                   .tally = std::vector<TallyStep>(maxTallySteps),
                                   .turnOver = over}});
            std::erase_if(ticks, [](const Heard &heard) { return heard.sound != Sound::Tally; });

            QVERIFY(ticks.size() >= 8);
            for (std::size_t tick = 1; tick < ticks.size(); ++tick)
                QVERIFY(ticks[tick].at - ticks[tick - 1].at >= 60ms);
        }
    }
};

HRD_SUITE(TestSoundtrack)
#include "TestSoundtrack.moc"
