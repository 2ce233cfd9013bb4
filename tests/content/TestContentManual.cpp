#include "app/storage/ContentLoader.h"
#include "game/bots/TrialStats.h"
#include "net/codec/Codec.h"
#include "net/protocol/ContentLayouts.h"
#include "tests/content/ContentFolder.h"
#include "tests/content/Scene.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestRun.h"

#include <QRegularExpression>

#include <set>

using namespace hrd::test;

/// docs/content.md is complete, and its examples work.
class TestContentManual : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void namesEveryKeyAndWord();
    void theExampleItemDoesWhatItSays();
    void theExampleBallDoesWhatItSays();
    void theExampleTrickDoesWhatItSays();
    void theExampleBossDoesWhatItSays();
    void theExampleWorkDoesWhatItSays();
    void theExampleDareAndFeatCountWhatTheySay();
    void runsDealTheExampleBallTrickAndBoss();
    void botsBuyTheExampleItemAndWinInTheExamplePark();

private:
    QString m_manual;
    /// With the manual's examples added.
    std::shared_ptr<const Content> m_modded;
};

namespace {

template <typename T>
void collectWords(QStringList &words)
{
    if constexpr (Described<T>) {
        layout<T>.forEach([&](const auto &field) {
            words.append(std::is_same_v<T, Content> ? QString(field.name) + ".json" : field.name);
            collectWords<std::remove_cvref_t<decltype(field.of(std::declval<T &>()))>>(words);
        });
    } else if constexpr (ListType<T> || OptionalType<T>) {
        collectWords<typename T::value_type>(words);
    } else if constexpr (Named<T>) {
        words.append(QStringList(names<T>.begin(), names<T>.end()));
    }
}

} // namespace

void TestContentManual::initTestCase()
{
    QFile file(HRD_SOURCE_DIR "/docs/content.md");
    QVERIFY(file.open(QFile::ReadOnly));
    m_manual = QString::fromUtf8(file.readAll());

    const ContentFolder folder;
    const QRegularExpression example("the list in `(\\w+\\.json)`:\n\n```json\n([^`]+)```");
    for (const QRegularExpressionMatch &match : example.globalMatch(m_manual))
        folder.append(match.captured(1), match.captured(2).toUtf8());
    QCOMPARE(checkContent(folder.path()), QStringList());
    m_modded = loadContent(folder.path());
}

void TestContentManual::namesEveryKeyAndWord()
{
    QStringList missing;
    collectWords<Content>(missing);
    QVERIFY(missing.contains("windBearingDeg") && missing.contains("timesMult"));

    missing.removeIf([this](const QString &word) { return m_manual.contains('`' + word + '`'); });
    QCOMPARE(missing.join(", "), "");
}

void TestContentManual::theExampleItemDoesWhatItSays()
{
    QCOMPARE(effectOf(*m_modded, "late-bloomer", {.inning = 7, .runners = 2}),
             "feet +40, mult 2.25");
    QCOMPARE(effectOf(*m_modded, "late-bloomer", {.inning = 6, .runners = 2}), "");
}

void TestContentManual::theExampleBallDoesWhatItSays()
{
    const auto effect = [this](const Scene &scene) {
        return effectOf(*m_modded, "mud-ball", scene);
    };
    QCOMPARE(effect({.slap = true}), "stacks 1");
    QCOMPARE(effect({.stacks = 1, .uses = 1, .slap = true}), "stacks 2");
    QCOMPARE(effect({.stacks = 2, .uses = 2, .slap = true}), "");
    QCOMPARE(effect({.stacks = 3}), "mult 7, stacks 0");
}

void TestContentManual::theExampleTrickDoesWhatItSays()
{
    const auto effect = [this](const Scene &scene) {
        return effectOf(*m_modded, "squeeze", scene);
    };
    QCOMPARE(effect({.wallFt = 410}), "for the turn, on base 1, wall -20, homeRun, mult 1.25");
    QCOMPARE(effect({.runners = 2}), "for the turn, on base 3, wall -60, mult 1.75");
}

void TestContentManual::theExampleBossDoesWhatItSays()
{
    const auto effect = [this](const Scene &scene) { return effectOf(*m_modded, "mason", scene); };
    QCOMPARE(effect({.wallFt = 380}), "");
    QCOMPARE(effect({.turnHomeRuns = 3, .wallFt = 380}), "wall height +45, offTheWall");
    QCOMPARE(effect({.turnHomeRuns = 3}), "wall height +45");
}

void TestContentManual::theExampleWorkDoesWhatItSays()
{
    QCOMPARE(effectOf(*m_modded, "bat-rack", {}), "bat +5%");
}

void TestContentManual::theExampleDareAndFeatCountWhatTheySay()
{
    TestRun test(*m_modded, {Entrant()}, {.challengeId = "back-yard"});
    QCOMPARE(test.run().setup.parkId, "sandlot");
    test.run().current().dares = {"small-ball"};
    test.run().current().goal = 1'000'000;
    test.send(PlayerId(0), PlayBall{1, "small-ball"});
    QVERIFY(!test.bat(strokes::single).dare && test.bat(strokes::single).dare);
    test.clearThrough(standardInnings);
    QVERIFY(test.run().inningAt(1).dareWon);
    QCOMPARE(test.run().featCount(PlayerId(0), "king-of-the-lot"), 1);
}

void TestContentManual::runsDealTheExampleBallTrickAndBoss()
{
    std::set<std::string> dealt;
    for (Seed seed = 0; seed < 200; ++seed) {
        TestRun test(*m_modded, 1, {.seed = seed});
        test.clearInning();
        dealt.insert(test.player().stall.picks.begin(), test.player().stall.picks.end());
        dealt.insert(test.run().inningAt(3).pitcherId);
    }
    for (const char *id : {"mud-ball", "squeeze", "mason"})
        QVERIFY2(dealt.contains(id), id);
}

void TestContentManual::botsBuyTheExampleItemAndWinInTheExamplePark()
{
    const Trial trial{.team = {{Skill::Expert}, {Skill::Expert}},
                      .difficulty = Difficulty::Rookie,
                      .parkId = "sandlot",
                      .runs = 30};
    QCOMPARE(simulateRun(*m_modded, trial, 0).state.setup.parkId, "sandlot");

    const TrialStats findings = simulate(*m_modded, trial);

    QVERIFY(findings.winRate > 0.5);
    QVERIFY(findings.heldByWinners.contains("late-bloomer"));
}

HRD_SUITE(TestContentManual)
#include "TestContentManual.moc"
