#include "app/storage/ContentLoader.h"
#include "game/run/Profile.h"
#include "net/protocol/ContentLayouts.h"
#include "tests/harness/Harness.h"

#include <QRegularExpression>
#include <map>
#include <set>

using namespace hrd::test;

/// The texts of dares, feats and the rules of a run say what their numbers do.
class TestDeedTexts : public QObject
{
    Q_OBJECT

    /// Those in digits, or with `inWords` also those that are spelt out.
    static std::set<double> numbersIn(const QString &text, bool inWords)
    {
        static const std::map<QString, double> words{{"two", 2},      {"three", 3},    {"four", 4},
                                                     {"five", 5},     {"sixth", 6},    {"ninth", 9},
                                                     {"twelfth", 12}, {"million", 1e6}};
        std::set<double> numbers;
        for (const QRegularExpressionMatch &match :
             QRegularExpression(R"(\d+([,.]\d+)*|[a-z]+)").globalMatch(text)) {
            if (QString word = match.captured(); word.front().isDigit())
                numbers.insert(word.remove(',').toDouble());
            else if (inWords && words.contains(word))
                numbers.insert(words.at(word));
        }
        return numbers;
    }

    /// A pattern for the words of a condition that is not told by a number, or else nothing.
    static QString wordsFor(const Condition &condition)
    {
        using enum Fact;
        const std::optional<double> none;
        const std::vector<std::pair<Condition, QString>> known{
            {{Pulled}, "pulled"},
            {{Pushed}, "pushed"},
            {{Centre}, "neither pulled nor pushed"},
            {{Perfect}, "perfect"},
            {{Sour}, "sour"},
            {{Target}, "target"},
            {{Glove}, "glove"},
            {{Strikes}, "a strike"},
            {{Zigzag}, "other half"},
            {{CostsOut}, "lose"},
            {{Foul}, "foul"},
            {{Take}, "take"},
            {{OffTheWall}, "off the wall"},
            {{Boss}, "boss"},
            {{ReachesGoal}, "reach the goal"},
            {{PerfectBucket}, "perfect bucket"},
            {{Daily}, "daily"},
            {{Challenge}, "challenge"},
            {{Runners, 1}, "runner"},
            {{Runners}, "runner"},
            {{Runners, 3}, "bases full"},
            {{BallsLeft, none, 1}, "last ball"},
            {{OutsLeft, none, 1}, "last out"},
            {{OutsGone, none, 0}, "without losing an out"},
            {{TurnPitches, none, 0}, "first pitch"},
            {{Teammates, none, 0}, "alone"},
            {{GapFt, none, 0}, "exactly"},
            {{Difficulty, 2}, "Pro or Legend"},
            {{Difficulty, 3}, "on Legend"},
            // These keep out a home run that only a card has called.
            {{Foul, none, 0}, "home run"},
            {{FairOut, none, 0}, "home run"}};
        for (const auto &[each, words] : known) {
            if (each.fact == condition.fact && each.min == condition.min
                && each.max == condition.max)
                return words;
        }
        return {};
    }

    /// The number by which a player knows that bound.
    static double spoken(const Condition &condition, const QString &text)
    {
        const double bound = condition.min.value_or(condition.max.value_or(1));
        const bool countsThisOne =
            condition.fact == Fact::Streak || condition.fact == Fact::Teammates;
        if (condition.fact == Fact::OffCentreDeg && text.contains("foul pole"))
            return 45 - bound;
        return countsThisOne || (!condition.min && text.contains("under")) ? bound + 1 : bound;
    }

    static QString wordsFor(Occasion occasion)
    {
        constexpr std::array words{"home run|bucket|reach the goal",
                                   "single",
                                   "strike",
                                   "out",
                                   ".",
                                   "clear|beat",
                                   "win|beat",
                                   "buy",
                                   "sell",
                                   "reroll",
                                   "trick",
                                   "catch",
                                   "swap",
                                   "work",
                                   "dare"};
        static_assert(words.size() == names<Occasion>.size());
        return words.at(std::size_t(occasion));
    }

    [[nodiscard]] QString nameOfCard(const std::string &id) const
    {
        const std::array<const Card *, 5> cards{
            find(m_content.parks, id), find(m_content.pitchers, id), find(m_content.batters, id),
            find(m_content.challenges, id), find(m_content.bagBalls, id)};
        const auto card = std::ranges::find_if(cards, std::identity());
        return card == cards.end() ? QString() : QString::fromStdString((*card)->name);
    }

    [[nodiscard]] QStringList mistakesInText(const Card &card, const Deed &deed) const
    {
        const QString text = QString::fromStdString(card.text);
        QStringList phrases{wordsFor(deed.on), nameOfCard(deed.with)};
        std::set<double> numbers;
        if (deed.count > 1)
            numbers.insert(deed.count);
        for (const Condition &condition : deed.when) {
            phrases << wordsFor(condition);
            if (phrases.last().isEmpty())
                numbers.insert(spoken(condition, text));
        }
        phrases.removeIf([&](const QString &words) {
            return text.contains(
                QRegularExpression(words, QRegularExpression::CaseInsensitiveOption));
        });
        if (!std::ranges::includes(numbersIn(text, true), numbers)
            || !std::ranges::includes(numbers, numbersIn(text, false)))
            phrases << "numbers";
        for (QString &phrase : phrases)
            phrase.prepend(QString::fromStdString(card.id + ": "));
        return phrases;
    }

    const Content m_content = *loadContent();

private slots:
    void eachDaresTextAgreesWithItsDeed()
    {
        QStringList wrong;
        for (const Dare &dare : m_content.dares) {
            wrong += mistakesInText(dare, dare.deed);
            const QString text = QString::fromStdString(dare.text);
            if (dare.avoid != text.contains(QRegularExpression("fewer than|\\bno\\b")))
                wrong << QString::fromStdString(dare.id) + ": avoid";
        }
        QCOMPARE(wrong.join(", "), "");
    }

    void eachFeatsTextAgreesWithItsDeed()
    {
        QStringList wrong;
        for (const Feat &feat : m_content.feats) {
            wrong += mistakesInText(feat, feat.deed);
            if ((feat.deed.count > 1 && !feat.career)
                != (feat.text.find("in one run") != std::string::npos))
                wrong << QString::fromStdString(feat.id) + ": career";
        }
        QCOMPARE(wrong.join(", "), "");
    }

    void aWrongNumberOrAMissingConditionIsNoticed()
    {
        const Card card{"card", {}, "Hit 3 pulled home runs of 420 ft or more."};
        const Condition pulled{Fact::Pulled};
        const Condition distant{Fact::DistanceFt, 420};
        QCOMPARE(mistakesInText(card, {Occasion::HomeRun, {pulled, distant}, 3}), QStringList());
        for (const Deed &deed : {Deed{Occasion::HomeRun, {pulled, distant}, 2},
                                 {Occasion::HomeRun, {pulled}, 3},
                                 {Occasion::HomeRun, {pulled, {Fact::DistanceFt, 400}}, 3},
                                 {Occasion::HomeRun, {{Fact::Pushed}, distant}, 3},
                                 {Occasion::Single, {pulled, distant}, 3},
                                 {Occasion::HomeRun, {pulled, distant}, 3, "closer"}})
            QVERIFY(!mistakesInText(card, deed).isEmpty());
    }

    void aRuleThatSpeaksOfGoalsGivesTheirScale()
    {
        int stated = 0;
        const auto check = [&](const auto &modifiers, bool mustSay) {
            for (const Modifier &modifier : modifiers) {
                const QString text = QString::fromStdString(modifier.text);
                if (!text.contains("goal", Qt::CaseInsensitive)
                    && !(mustSay && modifier.goalScale != 1))
                    continue;
                const long percent = std::lround(100 * modifier.goalScale) - 100;
                const QString words =
                    QString("%1% %2").arg(std::abs(percent)).arg(percent < 0 ? "lower" : "higher");
                stated += 1;
                QVERIFY2(text.contains(words) || (percent == 100 && text.contains("twice as high")),
                         modifier.id.c_str());
            }
        };
        check(m_content.leagues, true);
        check(m_content.twists, false);
        check(m_content.challenges, false);
        QCOMPARE_GT(stated, 0);
    }

    void aChallengesKitHoldsEveryCardThatItsTextNames()
    {
        int named = 0;
        for (const Challenge &challenge : m_content.challenges) {
            forEachKitCard(m_content, [&](const Card &card) {
                const QRegularExpression name(
                    QString(R"(\b%1\b)").arg(QRegularExpression::escape(card.name.c_str())));
                if (!QString::fromStdString(challenge.text).contains(name))
                    return;
                named += 1;
                QVERIFY2(std::ranges::count(challenge.kit, card.id) > 0,
                         (challenge.id + ' ' + card.id).c_str());
            });
        }
        QCOMPARE_GT(named, 0);
    }
};

HRD_SUITE(TestDeedTexts)
#include "TestDeedTexts.moc"
