#include "app/storage/ContentLoader.h"
#include "app/views/Words.h"
#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/Veteran.h"

using namespace hrd::test;

class TestClubhouse : public ShellSuite
{
    Q_OBJECT

    const Content m_content = *loadContent();

    [[nodiscard]] ShellOptions withPoints(int metaPoints) const
    {
        return {.content = m_content, .profile = {.metaPoints = metaPoints}};
    }

    static Figure onTurntable(Shell &shell)
    {
        const Moment moment = shell.game().moment();
        return moment.act == Act::Turntable ? moment.lineup.at(0) : Figure();
    }

private slots:
    void aBatterIsUnlockedAndPicked()
    {
        const Batter &batter = m_content.batters.back();
        Shell shell(withPoints(batter.unlockCost + 5));
        shell.click("CLUBHOUSE");
        shell.click(text(batter.name));
        shell.click("NOT NOW");
        QVERIFY(shell.folder().profile().unlocks.empty());

        shell.click(text(batter.name));
        shell.click("UNLOCK");

        const Profile saved = shell.folder().profile();
        QCOMPARE(saved.metaPoints, 5);
        QCOMPARE(saved.unlocks, std::vector{batter.id});
        QCOMPARE(shell.game().localPlayer()->entrant().batterId, batter.id);
    }

    void anUnlockedItemGoesToTheShop()
    {
        const Item &item = *std::ranges::max_element(m_content.items, {}, [](const Item &each) {
            return each.unlockCost > 0 ? -each.unlockCost : INT_MIN;
        });
        Shell shell(withPoints(item.unlockCost));
        shell.click("CLUBHOUSE");
        shell.click("ITEMS");
        shell.click(text(item.name));
        shell.press(Qt::Key_Return);

        QCOMPARE(shell.game().localPlayer()->entrant().unlocks, std::vector{item.id});
        QCOMPARE(shell.folder().profile().metaPoints, 0);
        VERIFY_SHOWS(shell, "IN YOUR SHOP");
    }

    void whatCostsTooMuchCanOnlyBeTriedOn()
    {
        const Cosmetic &cosmetic = m_content.cosmetics.front();
        Shell shell(withPoints(cosmetic.unlockCost - 30));
        shell.click("CLUBHOUSE");
        shell.click("COSMETICS");
        shell.click(text(cosmetic.name));

        QCOMPARE(shell.sounds.back(), Sound::Refuse);
        VERIFY_SHOWS(shell, "CAP · EARN 30 MORE POINTS IN RUNS");
        QCOMPARE(onTurntable(shell).cosmetics, std::vector{cosmetic.id});

        shell.press(Qt::Key_Escape);
        QCOMPARE(shell.game().moment().act, Act::Backdrop);
        QVERIFY(shell.game().moment().lineup.at(0).cosmetics.empty());
        QVERIFY(shell.folder().profile() == Profile{.metaPoints = cosmetic.unlockCost - 30});
    }

    void aCosmeticGoesOnAndComesOff()
    {
        const Cosmetic &cosmetic = m_content.cosmetics.front();
        Shell shell(withPoints(cosmetic.unlockCost));
        shell.click("CLUBHOUSE");
        shell.click("COSMETICS");
        shell.button(text(cosmetic.name))->forceActiveFocus();
        shell.press(Qt::Key_Return);
        shell.press(Qt::Key_Return);
        QCOMPARE(shell.folder().profile().cosmetics, std::vector{cosmetic.id});
        QCOMPARE(shell.focused(), text(cosmetic.name));

        shell.press(Qt::Key_Return);
        QVERIFY(shell.folder().profile().cosmetics.empty());
        QVERIFY(onTurntable(shell).cosmetics.empty());
        QCOMPARE(onTurntable(shell).batterId, m_content.batters.front().id);
    }

    void pointsThatAnotherWindowHasSpentBuyNothing()
    {
        const Batter &batter = m_content.batters.back();
        Shell shell(withPoints(batter.unlockCost));
        shell.click("CLUBHOUSE");
        shell.click(text(batter.name));
        shell.folder().editProfile([](Profile &profile) { profile.metaPoints = 1; });
        shell.click("UNLOCK");

        QVERIFY(shell.folder().profile() == Profile{.metaPoints = 1});
        VERIFY_SHOWS(shell, "Not enough meta points for " + text(batter.name));
    }

    void levelsRecordsAndRanksComeFromTheProfile()
    {
        ShellOptions options{.content = m_content, .profile = veteran(m_content, "<b>%1</b>")};
        options.content.tuning.levels = {.xpStep = 100, .cap = 10, .powerPerLevel = 0.003};
        Shell shell(options);
        shell.click("CLUBHOUSE");
        for (const char *words :
             {"LEVEL 5", "240 / 500 XP", "+1.2% BAT SPEED", "+2.7%", "TOP LEVEL"})
            VERIFY_SHOWS(shell, words);

        shell.click("RECORDS");
        QCOMPARE(shell.texts().count("LOCKED"), 5);
        QCOMPARE(shell.texts().count("NO SCORE"), 2);
        VERIFY_SHOWS(shell, "547");

        shell.click("LEADERBOARD");
        QCOMPARE(shell.texts().count("<b>%1</b>"), 10);
        VERIFY_SHOWS(shell, "SEED 4000000007");
    }
};

HRD_SUITE(TestClubhouse)
#include "TestClubhouse.moc"
