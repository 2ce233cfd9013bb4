#include "app/storage/ContentLoader.h"
#include "tests/content/FeatAttempt.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Each built-in feat is earned through the rules and the pay of a run.
class TestFeats : public QObject
{
    Q_OBJECT

    /// How many of the feat's cards the player would bring to a run.
    [[nodiscard]] int openCardsOf(const Feat &feat, const Profile &profile) const
    {
        const std::vector<std::string> unlocks =
            entrantOf(m_content, profile, "Hero", false).unlocks;
        int count = 0;
        forEachKitCard(m_content, [&](const auto &card) {
            count += int(card.feat == feat.id && std::ranges::count(unlocks, card.id) > 0);
        });
        return count;
    }

    const Content m_content = *loadContent();

private slots:
    void isEarnedAndOpensItsCards_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const Feat &feat : m_content.feats)
            QTest::newRow(feat.id.c_str()) << index++;
    }

    void isEarnedAndOpensItsCards()
    {
        QFETCH(int, index);
        const Feat &feat = m_content.feats.at(std::size_t(index));
        Profile profile;
        QCOMPARE(openCardsOf(feat, profile), 0);
        try {
            // A career starts two deeds short, and does one in each of two runs.
            if (feat.career && feat.deed.count > 1) {
                profile.feats = {{feat.id, feat.deed.count - 2}};
                FeatAttempt(m_content, feat, profile).play(1);
                QCOMPARE(profile.countOf(feat), feat.deed.count - 1);
            }
            const Award award =
                FeatAttempt(m_content, feat, profile).play(feat.career ? 1 : feat.deed.count);
            QCOMPARE(std::ranges::count(award.feats, feat.id), 1);
        } catch (const std::exception &error) {
            QFAIL(error.what());
        }
        QCOMPARE_GT(openCardsOf(feat, profile), 0);
    }

    void aRunOfNothingButMissesEarnsNone()
    {
        Profile profile;
        TestRun test(m_content, {Entrant()}, {});
        test.lose();
        QCOMPARE(payOut(m_content, profile, test.run(), PlayerId(0)).value().feats,
                 std::vector<std::string>());
    }
};

HRD_SUITE(TestFeats)
#include "TestFeats.moc"
