#include "tests/shell/LongGameSuite.h"

using namespace hrd::test;

/// The almanac's cards, feats, records and past runs.
class TestAlmanac : public LongGameSuite
{
    Q_OBJECT

    static void openAt(Shell &shell, const QString &tab)
    {
        shell.click("CLUBHOUSE");
        shell.click("ALMANAC");
        shell.click(tab);
    }

    static AlmanacCard entryOf(const Profile &profile, const Item &item)
    {
        const auto isItem = [&](const Item &each) {
            return &each < &item && each.kind != ItemKind::Bat;
        };
        return almanacView(builtIn(), profile)
            .sections.front()
            .value<AlmanacSection>()
            .cards.at(std::ranges::count_if(builtIn().items, isItem))
            .value<AlmanacCard>();
    }

    static const Item *firstItem(const std::function<bool(const Item &)> &fits)
    {
        return &*std::ranges::find_if(builtIn().items, [&](const Item &item) {
            return item.kind != ItemKind::Bat && fits(item);
        });
    }

private slots:
    void everyCardIsListedAndAnUnmetOneGivesNothingAway()
    {
        const Content &content = builtIn();
        std::size_t listed = 0;
        for (const QVariant &section : almanacView(content, {}).sections) {
            for (const QVariant &each : section.value<AlmanacSection>().cards) {
                const auto card = each.value<AlmanacCard>();
                QVERIFY(!card.met && card.item == ItemCard() && card.face == FaceCard());
                QCOMPARE(card.howToOpen.isEmpty(), !card.locked);
                ++listed;
            }
        }
        QCOMPARE(listed, content.items.size() + content.bagBalls.size() + content.tricks.size()
                             + content.pitchers.size() + content.works.size()
                             + content.dares.size());
    }

    void aLockedCardSaysHowToOpenItAndABoughtOneIsMet()
    {
        const Item &earned = *firstItem([](const Item &item) { return !item.feat.empty(); });
        const Item &bought =
            *firstItem([](const Item &item) { return item.unlockCost > 0 && item.feat.empty(); });
        QVERIFY(
            entryOf({}, earned).howToOpen.contains(text(find(builtIn().feats, earned.feat)->text)));
        QVERIFY(entryOf({}, bought).howToOpen.contains(Words::number(bought.unlockCost)));

        const AlmanacCard seen = entryOf({.met = {earned.id}}, earned);
        QVERIFY(seen.met && seen.locked);
        const AlmanacCard owned = entryOf({.unlocks = {bought.id}}, bought);
        QVERIFY(!owned.locked);
        QCOMPARE(owned.item.text, text(bought.text));
    }

    void aMetCardIsReadWithTheKeys()
    {
        Shell shell(withProfile({.met = {builtIn().works.at(1).id}}));
        openAt(shell, "WORKS");
        VERIFY_SHOWS(shell, QString("1 OF %1 MET").arg(builtIn().works.size()));
        shell.comeToRest();
        shell.button("NOT MET YET")->forceActiveFocus();

        shell.press(Qt::Key_Right);

        VERIFY_SHOWS(shell, text(builtIn().works.at(1).name));
    }

    void featsAndRecordsComeFromTheProfile()
    {
        ShellOptions options = withCareer();
        options.content.feats = {{{"many", "Many", "Hit 40."}, {.count = 40}, true},
                                 {{"one", "One", "Hit one."}}};
        options.profile.feats = {{"many", 12}};
        options.profile.unlocks = {"one"};
        Shell shell(options);
        openAt(shell, "FEATS");
        VERIFY_SHOWS(shell, "12 / 40 IN ALL RUNS");
        VERIFY_SHOWS(shell, "1 OF 2 EARNED");

        shell.click("LEAGUES");
        for (const char *words :
             {"17 CLEARED", "48.2M", "LEAGUE 3 IS OPEN", "A WIN OPENS LEAGUE 1"})
            VERIFY_SHOWS(shell, words);
    }

    void aPastRunIsCopiedAndPlayedAgain()
    {
        const ShellOptions options = withCareer();
        const RunSetup &past = options.profile.history.at(1).setup;
        Shell shell(options);
        makesRoomsAsAsked(shell);
        openAt(shell, "PAST RUNS");
        shell.click("COPY RESULT");
        QVERIFY(copied().contains(careerDay));
        shell.click(text(builtIn().parks.front().name) + " · PRO · LEAGUE 2");
        QTRY_VERIFY(shell.shows("Its replay is no longer kept."));
        shell.click("COPY SEED");
        QCOMPARE(copied(), QString::number(past.seed));

        shell.click("PLAY THIS SEED");

        const RunSetup &again = shell.room().run().setup;
        QCOMPARE(again.seed, past.seed);
        QCOMPARE(again.rules().league, 2);
        QVERIFY(!again.ranked);
    }

    void aGuestsPastRunOpensNoLeague()
    {
        ShellOptions options = withCareer();
        options.profile.difficulties.clear();
        options.profile.history.resize(2);
        Shell shell(options);
        openAt(shell, "PAST RUNS");

        shell.click("PLAY THIS SEED");

        QVERIFY(!shell.session());
        QCOMPARE(shell.texts().filter("Open its park, difficulty and league").size(), 1);
    }

    void aPastRunsReplayIsWatchedAndLeadsBack()
    {
        Shell shell(withoutCutscenes(Mode::Solo));
        shell.game().solo()->resumeOrStart();
        shell.room().loseInning();
        QVERIFY(shell.waitFor("BOX SCORE"));
        shell.click("MAIN MENU");
        openAt(shell, "PAST RUNS");
        QTRY_VERIFY(shell.button("WATCH REPLAY"));

        shell.click("WATCH REPLAY");
        QCOMPARE(shell.screen(), Screen::Dashboard);
        shell.game().navigator()->back();
        shell.settle();

        VERIFY_SHOWS(shell, "LOST IN INNING 1");
    }
};

HRD_SUITE(TestAlmanac)
#include "TestAlmanac.moc"
