#include "app/storage/ContentLoader.h"
#include "game/physics/Field.h"
#include "game/run/Landing.h"
#include "game/run/NewRun.h"
#include "game/run/Play.h"
#include "game/run/Profile.h"
#include "game/run/Stock.h"
#include "net/protocol/ContentLayouts.h"
#include "net/protocol/StateLayouts.h"
#include "tests/harness/Harness.h"

#include <QDir>
#include <QSvgRenderer>

#include <map>
#include <set>

using namespace hrd::test;

/// The built-in content as a whole.
class TestCatalogue : public QObject
{
    Q_OBJECT

private slots:
    void hasEnoughOfEverything();
    void hasEnoughForATeamAndForTheLongGame();
    void everyFeatOpensACard();
    void aQuarterOfTheItemsAreForTeams();
    void onlyTeamItemsReachOrNeedTeammates();
    void tenFamiliesHoldTheItems();
    void seventyItemsDoMoreThanAddFeetOrMult();
    void everyParkHasItsOwnBallAndNoBossSharesOne();
    void noTwoBallsLookAlikeAndNoTwoPitchersTellAlike();
    void noCardIsAnotherWithOtherNumbers();
    void stallingPaysNothingWithoutLimit();
    void everyBatterHasTheirOwnKit();
    void everyCardHasItsOwnPicture();
    void aCardThatChangesTheShopSaysWhenItStarts();
    void withAStartingKitTheGoldPaysBestAndTheEndsWorst();
    void everyListHasRoomForTenTimesAsMuch();
    void everyTargetCanBeHit();
    void aGravityBuildReachesSixHundredFeet();

private:
    const Content m_content = *loadContent();
};

namespace {

/// A card's perks with every number left out, in an order that does not depend on theirs.
QStringList shapeOf(const std::vector<Perk> &perks)
{
    QStringList shapes;
    for (const Perk &perk : perks) {
        QStringList words{nameOf(perk.on), nameOf(perk.effect), nameOf(perk.reach), nameOf(perk.of),
                          perk.per ? nameOf(*perk.per) : ""};
        for (const Condition &condition : perk.when)
            words << QString(nameOf(condition.fact)) + (condition.min || !condition.max ? ">" : "")
                         + (condition.max ? "<" : "");
        // A gain and a loss are different cards.
        words << (perk.amount < (infoOf(perk.effect).isFactor() ? 1 : 0) ? "less" : "more");
        shapes << words.join(' ');
    }
    shapes.sort();
    return shapes;
}

/// Whether a higher counter helps the card's owner, and is still there in the next inning.
bool hasALastingGain(const std::vector<Perk> &perks)
{
    const auto helps = [](const Perk &perk) {
        const bool lessIsBetter = perk.effect == Effect::Wall || perk.effect == Effect::Gravity;
        const bool isLess = perk.amount < (infoOf(perk.effect).isFactor() ? 1 : 0);
        const bool needsStacks = std::ranges::any_of(perk.when, [](const Condition &condition) {
            return condition.fact == Fact::Stacks && !condition.max;
        });
        return (perk.per == Fact::Stacks || needsStacks) && perk.effect != Effect::Destroy
               && isLess == lessIsBetter;
    };
    const auto resets = [](const Perk &perk) {
        return perk.on == Trigger::Pay && perk.effect == Effect::ResetStacks && perk.when.empty();
    };
    return std::ranges::any_of(perks, helps) && std::ranges::none_of(perks, resets);
}

} // namespace

void TestCatalogue::hasEnoughOfEverything()
{
    const auto sold = [this](ItemKind kind) {
        return std::ranges::count_if(m_content.items, [kind](const Item &item) {
            return item.kind == kind && item.sold && !needsUnlock(item);
        });
    };
    QCOMPARE_GE(sold(ItemKind::Item), 40);
    QCOMPARE_GE(sold(ItemKind::Bat), 6);
    QCOMPARE_GE(std::ranges::count(m_content.items, ItemKind::Item, &Item::kind), 150);
    QCOMPARE_GE(std::ranges::count_if(
                    m_content.items,
                    [](const Item &item) { return item.kind == ItemKind::Bat && item.sold; }),
                14);
    QCOMPARE_GE(std::ranges::count(m_content.items, Rarity::Legendary, &Item::rarity), 12);
    QCOMPARE_GE(m_content.bagBalls.size(), 14U);
    QCOMPARE_GE(m_content.tricks.size(), 24U);
    QCOMPARE_GE(m_content.parks.size(), 4U);
    QCOMPARE_GE(m_content.batters.size(), 6U);
    QCOMPARE_GE(m_content.cosmetics.size(), 12U);
    QCOMPARE_GE(std::ranges::count(m_content.pitchers, false, &Pitcher::boss), 8);
    QCOMPARE_GE(std::ranges::count(m_content.pitchers, true, &Pitcher::boss), 14);
    QCOMPARE_GE(std::ranges::count(m_content.pitchers, true, &Pitcher::finale), 3);
}

void TestCatalogue::hasEnoughForATeamAndForTheLongGame()
{
    QCOMPARE_GE(m_content.works.size(), 10U);
    QCOMPARE_GE(m_content.dares.size(), 16U);
    QCOMPARE(m_content.leagues.size(), 8U);
    QCOMPARE_GE(m_content.twists.size(), 7U);
    QCOMPARE_GE(m_content.challenges.size(), 12U);
    QCOMPARE_GE(m_content.feats.size(), 50U);
    QCOMPARE(m_content.tuning.glove.sections.size(), std::size_t(maxPlayers));
}

void TestCatalogue::everyFeatOpensACard()
{
    std::set<std::string> named;
    forEachKitCard(m_content, [&](const auto &card) { named.insert(card.feat); });
    for (const Feat &feat : m_content.feats)
        QVERIFY2(named.contains(feat.id), feat.id.c_str());
}

void TestCatalogue::tenFamiliesHoldTheItems()
{
    QCOMPARE(m_content.families.size(), 10U);
    for (const Family &family : m_content.families)
        QVERIFY2(std::ranges::count(m_content.items, family.id, &Item::family) >= 10,
                 family.id.c_str());
    for (const Item &item : m_content.items)
        QVERIFY2(item.kind == ItemKind::Bat || !item.family.empty(), item.id.c_str());
}

void TestCatalogue::seventyItemsDoMoreThanAddFeetOrMult()
{
    const auto doesMore = [](const Item &item) {
        return item.kind == ItemKind::Item && std::ranges::any_of(item.perks, [](const Perk &perk) {
                   return perk.effect < Effect::AddFeet || perk.effect > Effect::RunnerBonus;
               });
    };
    QCOMPARE_GE(std::ranges::count_if(m_content.items, doesMore), 70);
}

void TestCatalogue::noTwoBallsLookAlikeAndNoTwoPitchersTellAlike()
{
    std::set<Colour> colours;
    std::set<std::pair<BallPattern, BallTrail>> shapes{{}};
    for (const BagBall &ball : m_content.bagBalls) {
        QVERIFY2(colours.insert(ball.look.colour).second, ball.id.c_str());
        QVERIFY2(shapes.emplace(ball.look.pattern, ball.look.trail).second, ball.id.c_str());
    }
    std::set<TellStyle> styles;
    std::set<std::string> sentences;
    for (const Pitcher &pitcher : m_content.pitchers) {
        QVERIFY2(pitcher.boss || styles.insert(pitcher.tellStyle).second, pitcher.id.c_str());
        QVERIFY2(pitcher.boss || sentences.insert(pitcher.tell).second, pitcher.id.c_str());
    }
}

void TestCatalogue::noCardIsAnotherWithOtherNumbers()
{
    QStringList copies;
    const auto check = [&](const auto &cards, auto kindOf) {
        std::map<std::pair<int, QStringList>, std::string> seen;
        for (const auto &card : cards) {
            const auto [first, isNew] =
                seen.insert({{int(kindOf(card)), shapeOf(card.perks)}, card.id});
            if (!isNew)
                copies << QString::fromStdString(card.id + " is " + first->second);
        }
    };
    check(m_content.items, [](const Item &item) { return item.kind; });
    check(m_content.bagBalls, [](const BagBall &) { return 0; });
    check(m_content.tricks, [](const Trick &) { return 0; });
    check(m_content.pitchers, [](const Pitcher &pitcher) { return pitcher.boss; });
    QCOMPARE(copies.join(", "), "");
}

// The first innings are nearly always cleared, so dragging them out must earn nothing that lasts.
void TestCatalogue::stallingPaysNothingWithoutLimit()
{
    QStringList unlimited;
    int limited = 0;
    const auto check = [&](const auto &cards) {
        for (const auto &card : cards) {
            for (const Perk &perk : card.perks) {
                const bool makesACard =
                    perk.effect >= Effect::MakeItem && perk.effect <= Effect::CopyBall;
                const bool gains = perk.effect == Effect::Coins || perk.effect == Effect::SellPrice
                                   || makesACard
                                   || (perk.effect == Effect::Stack && hasALastingGain(card.perks));
                if (!endsAPlay(perk.on) || !gains || perk.amount <= 0)
                    continue;
                limited += int(perk.limit > 0);
                if (perk.limit == 0)
                    unlimited << QString::fromStdString(card.id);
            }
        }
    };
    check(m_content.items);
    check(m_content.bagBalls);
    check(m_content.tricks);
    check(m_content.batters);
    check(m_content.pitchers);
    check(m_content.parks);
    check(m_content.balls);
    check(m_content.works);
    check(m_content.leagues);
    check(m_content.twists);
    check(m_content.challenges);
    QCOMPARE(unlimited.join(", "), "");
    QCOMPARE_GT(limited, 10);
}

void TestCatalogue::aQuarterOfTheItemsAreForTeams()
{
    const auto items = std::ranges::count(m_content.items, ItemKind::Item, &Item::kind);
    const auto forTeams = std::ranges::count(m_content.items, true, &Item::team);

    QVERIFY(100 * forTeams >= 22 * items && 100 * forTeams <= 28 * items);
}

void TestCatalogue::onlyTeamItemsReachOrNeedTeammates()
{
    for (const Item &item : m_content.items) {
        const bool reachesOthers = std::ranges::any_of(
            item.perks, [](const Perk &perk) { return perk.reach != Reach::Self; });
        QVERIFY2(item.team || !reachesOthers, item.id.c_str());
    }
}

void TestCatalogue::everyParkHasItsOwnBallAndNoBossSharesOne()
{
    std::set<std::string> taken{""};
    for (const Park &park : m_content.parks)
        QVERIFY2(taken.insert(park.ballId).second, park.id.c_str());
    for (const Pitcher &pitcher : m_content.pitchers)
        QVERIFY2(pitcher.ballId.empty() || (pitcher.boss && taken.insert(pitcher.ballId).second),
                 pitcher.id.c_str());
}

void TestCatalogue::everyBatterHasTheirOwnKit()
{
    std::set<std::vector<std::string>> taken{std::vector<std::string>()};
    for (const Batter &batter : m_content.batters)
        QVERIFY2(taken.insert(batter.kit).second, batter.id.c_str());
}

void TestCatalogue::everyCardHasItsOwnPicture()
{
    std::set<QByteArray> drawings;
    const auto check = [&](const auto &cards, const QString &name) {
        const QDir folder(HRD_SOURCE_DIR "/resources/art/" + name);
        QStringList used;
        for (const auto &card : cards) {
            used.append(QString::fromStdString(card.art) + ".svg");
            QFile file(folder.filePath(used.last()));
            QVERIFY2(file.open(QFile::ReadOnly), card.art.c_str());
            const QByteArray drawing = file.readAll();
            const QSvgRenderer picture(drawing);
            QVERIFY2(picture.isValid() && drawings.insert(drawing).second, card.art.c_str());
            QCOMPARE(picture.viewBox(), QRect(0, 0, 64, 64));
        }
        // A plain ball is no card, and has a picture too.
        QStringList files = folder.entryList(QDir::Files, QDir::Name);
        files.removeIf(
            [&](const QString &file) { return name == "balls" && file.startsWith("plain"); });
        used.sort();
        QCOMPARE(used, files);
    };
    check(m_content.items, "items");
    check(m_content.bagBalls, "balls");
    check(m_content.tricks, "tricks");
    check(m_content.families, "families");
    check(m_content.works, "works");
}

// Offers are priced when they are laid out, so buying such a card does not change those on show.
void TestCatalogue::aCardThatChangesTheShopSaysWhenItStarts()
{
    int cards = 0;
    for (const Item &item : m_content.items) {
        if (std::ranges::count(item.perks, Trigger::Shop, &Perk::on) == 0)
            continue;
        cards += 1;
        QVERIFY2(item.text.find("next reroll or shop") != std::string::npos, item.id.c_str());
    }
    QCOMPARE_GT(cards, 0);
}

void TestCatalogue::withAStartingKitTheGoldPaysBestAndTheEndsWorst()
{
    // A ball that happens to land in a target is paid for its direction, and not for its zone.
    Content content = m_content;
    content.parks.front().targets.clear();
    for (const Batter &batter : content.batters) {
        for (Seed seed = 0; seed < 20; ++seed) {
            Seat seat{{"Me", batter.id}, PlayerId(0)};
            RunState run = runFrom(
                newRun(content, {.seed = seed, .parkId = content.parks.front().id}, {seat}));
            run.turn = Turn{.start = {.batter = seat.id, .assist = seed % 2 == 0}};
            const Pitch pitch = nextPitch(content, run, run.players.front());

            std::map<Zone, Points> least;
            std::map<Zone, Points> most;
            for (int away = 0; away < 1000; away += 20) {
                const Swing swing{.at = idealSwingAt(pitch),
                                  .position = {pitch.spot.x.raw + away},
                                  .charge = Thousandths::of(1)};
                const auto events =
                    judgeSwing(content, run, run.players.front(), pitch, swing).events;
                const Zone zone = std::get<AtBatResult>(events.at(1)).zone;
                const Points points = std::get<PlayFeed>(events.at(2)).points;
                least[zone] = least.contains(zone) ? std::min(least[zone], points) : points;
                most[zone] = std::max(most[zone], points);
            }
            QVERIFY2(least[Zone::Perfect] > most[Zone::Nice], batter.id.c_str());
            QVERIFY2(least[Zone::Nice] >= most[Zone::Sour], batter.id.c_str());
        }
    }
}

void TestCatalogue::everyListHasRoomForTenTimesAsMuch()
{
    QStringList tight;
    const auto check = [&]<typename Definition>(const Definition &definition,
                                                const QStringList &keys) {
        layout<Definition>.forEach([&](const auto &field) {
            if constexpr (requires { field.of(definition).front(); }) {
                if (keys.contains(field.name)
                    && 10 * field.of(definition).size() > field.limits.maxCount)
                    tight << field.name;
            }
        });
    };
    check(m_content, {"parks", "batters", "pitchers", "balls", "items", "cosmetics", "families",
                      "bagBalls", "tricks"});
    for (const Park &park : m_content.parks)
        check(park, {"wall", "targets", "perks"});
    for (const Item &item : m_content.items) {
        check(item, {"perks"});
        for (const Perk &perk : item.perks)
            check(perk, {"when"});
    }
    check(Entrant{.unlocks = std::vector<std::string>(m_content.items.size())}, {"unlocks"});
    QCOMPARE(tight.join(", "), "");
}

void TestCatalogue::everyTargetCanBeHit()
{
    for (const Park &park : m_content.parks) {
        for (const Side side : {Side::Right, Side::Left}) {
            std::set<int> hit;
            for (int directionDeg = -45; directionDeg <= 45; ++directionDeg) {
                if (const auto target = land({110, 27, double(directionDeg), side}, park).target)
                    hit.insert(*target);
            }
            QVERIFY2(!hit.empty() && hit.size() == park.targets.size(), park.id.c_str());
        }
    }
}

void TestCatalogue::aGravityBuildReachesSixHundredFeet()
{
    Boost boost;
    for (const char *id : {"corked-bat", "helium", "laser-pointer", "box-fan"}) {
        for (const Perk &perk : findOrFirst(m_content.items, id).perks) {
            boost.gravity += perk.effect == Effect::Gravity ? perk.amount : 0;
            boost.power += perk.effect == Effect::Power ? perk.amount : 0;
            boost.launchDeg += perk.effect == Effect::LaunchDeg ? perk.amount : 0;
        }
    }
    const auto distanceFt = [this](const Boost &build) {
        const Pitch fastball{.speedMph = 94, .leeway = {.perfectZone = {120}}};
        const Swing swing{.charge = Thousandths::of(1), .aim = Aim::Low};
        const Launch launch = launchOf(m_content.tuning.swing, fastball, swing,
                                       {.zone = Zone::Perfect}, Side::Right, build);
        return land(launch, m_content.parks.front()).distanceFt;
    };
    QVERIFY(distanceFt({}) < 450);
    QVERIFY(distanceFt(boost) > 600);
}

HRD_SUITE(TestCatalogue)
#include "TestCatalogue.moc"
