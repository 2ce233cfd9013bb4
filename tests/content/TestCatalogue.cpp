#include "app/storage/ContentLoader.h"
#include "game/physics/Field.h"
#include "game/run/Landing.h"
#include "game/run/NewRun.h"
#include "game/run/Pitching.h"
#include "game/run/Play.h"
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
    void aQuarterOfTheItemsAreForTeams();
    void onlyTeamItemsReachOrNeedTeammates();
    void everyParkAndBossHasItsOwnBall();
    void everyBatterHasTheirOwnKit();
    void everyItemHasItsOwnPicture();
    void aCardThatChangesTheShopSaysWhenItStarts();
    void withAStartingKitTheGoldPaysBestAndTheEndsWorst();
    void everyListHasRoomForTenTimesAsMuch();
    void everyTargetCanBeHit();
    void aGravityBuildReachesSixHundredFeet();

private:
    const Content m_content = *loadContent();
};

void TestCatalogue::hasEnoughOfEverything()
{
    const auto sold = [this](ItemKind kind) {
        return std::ranges::count_if(m_content.items, [kind](const Item &item) {
            return item.kind == kind && item.sold && item.unlockCost == 0;
        });
    };
    QVERIFY(sold(ItemKind::Item) >= 40);
    QVERIFY(sold(ItemKind::Bat) >= 6);
    QVERIFY(m_content.parks.size() >= 4);
    QVERIFY(m_content.batters.size() >= 6);
    QVERIFY(m_content.cosmetics.size() >= 12);
    QVERIFY(std::ranges::count(m_content.pitchers, false, &Pitcher::boss) >= 5);
    QVERIFY(std::ranges::count(m_content.pitchers, true, &Pitcher::boss) >= 4);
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

void TestCatalogue::everyParkAndBossHasItsOwnBall()
{
    std::set<std::string> taken{""};
    for (const Park &park : m_content.parks)
        QVERIFY2(taken.insert(park.ballId).second, park.id.c_str());
    for (const Pitcher &pitcher : m_content.pitchers)
        QVERIFY2(taken.insert(pitcher.ballId).second == pitcher.boss, pitcher.id.c_str());
}

void TestCatalogue::everyBatterHasTheirOwnKit()
{
    std::set<std::vector<std::string>> taken{std::vector<std::string>()};
    for (const Batter &batter : m_content.batters)
        QVERIFY2(taken.insert(batter.kit).second, batter.id.c_str());
}

void TestCatalogue::everyItemHasItsOwnPicture()
{
    const QDir folder(HRD_SOURCE_DIR "/resources/art/items");
    QStringList used;
    for (const Item &item : m_content.items) {
        used.append(QString::fromStdString(item.art) + ".svg");
        const QSvgRenderer picture(folder.filePath(used.last()));
        QVERIFY2(picture.isValid(), item.art.c_str());
        QCOMPARE(picture.viewBox(), QRect(0, 0, 64, 64));
    }
    used.sort();
    QCOMPARE(used, folder.entryList(QDir::Files, QDir::Name));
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
            const Turn turn{.start = {.batter = seat.id, .assist = seed % 2 == 0}};
            const Pitch pitch = nextPitch(content, run, turn, run.players.front());

            std::map<Zone, int> least;
            std::map<Zone, int> most;
            for (int away = 0; away < 1000; away += 20) {
                const Swing swing{.at = idealSwingAt(pitch),
                                  .position = {pitch.spot.x.raw + away},
                                  .charge = Thousandths::of(1)};
                const auto events =
                    Play(content, run, turn, run.players.front(), pitch).swing(swing).events;
                const Zone zone = std::get<AtBatResult>(events.at(1)).zone;
                const int points = std::get<PlayFeed>(events.at(2)).points;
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
    check(m_content, {"parks", "batters", "pitchers", "balls", "items", "cosmetics"});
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
