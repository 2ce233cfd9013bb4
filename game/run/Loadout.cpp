#include "game/run/Loadout.h"

#include "game/run/Bags.h"
#include "game/run/Stock.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// Cards that make and destroy each other as they go stop after this many have gone.
constexpr int maxDepartures = 32;

} // namespace

Loadout::Loadout(const PerkScope &scope, Kit kit, int coins, const Situation &now)
    : m_scope(scope)
    , m_kit(std::move(kit))
    , m_coins(coins)
    , m_perks(scope, m_kit)
{
    if (m_kit.bag.balls.empty())
        m_kit.bag = newBag(scope.content, scope.run.setup.seed, scope.run.setup.saltOf(scope.seat));
    if (scope.setting == Setting::Shop)
        m_kit.hand.inPlay.clear();
    m_facts.noteSituation(now);
    m_facts.noteRun(scope.run);
    m_facts.noteKit(scope.content, m_kit, m_perks.itemSlots());
    m_facts.set(Fact::Coins, m_coins);
}

Loadout::Loadout(const Content &content, const RunState &run, const Player &player, Setting setting)
    : Loadout(scopeOf(content, run, player, setting), player.kit(), player.coins, situationOf(run))
{
}

KitChange Loadout::changeFrom(const Player &player) const
{
    const auto ifChanged = []<typename Part>(const Part &now, const Part &before) {
        return now == before ? std::nullopt : std::optional<Part>(now);
    };
    return {ifChanged(m_kit.bat, player.bat),
            ifChanged(m_kit.items, player.items),
            ifChanged(m_kit.bag, player.bag),
            ifChanged(m_kit.hand, player.hand),
            ifChanged(m_kit.draws, player.draws),
            m_gained,
            m_lost};
}

void Loadout::refresh()
{
    m_isStale = false;
    m_perks.gather(m_kit);
    m_facts.noteKit(m_scope.content, m_kit, m_perks.itemSlots());
}

void Loadout::addCoins(std::int64_t coins)
{
    addCapped(m_coins, coins);
    m_facts.set(Fact::Coins, m_coins);
}

void Loadout::collect(Trigger trigger, std::vector<Firing> &firings) const
{
    m_perks.forEachFiring(trigger, m_facts, [&](const ActivePerk &active, double amount) {
        firings.push_back({active, amount});
    });
}

void Loadout::fire(Trigger trigger)
{
    std::vector<Firing> firings;
    collect(trigger, firings);
    apply(firings);
}

void Loadout::apply(std::span<const Firing> firings)
{
    applyOnce(firings);
    m_ball.reset();
    m_perks.clearBalls();
    fireDepartures();
}

void Loadout::applyOnce(std::span<const Firing> firings)
{
    bool makesCards = false;
    for (const Firing &firing : firings) {
        if (const std::optional<KitEffect> effect = firing.effect<KitEffect>()) {
            applyEffect(*effect, firing);
            makesCards =
                makesCards || (effect >= KitEffect::MakeItem && effect <= KitEffect::MakeBall);
        }
    }
    countUses(firings);
    if (m_coinsDue != 0)
        addCoins(wholeAmount(std::exchange(m_coinsDue, 0)));

    for (int slot = batSlot; m_leaving.any(); --slot) {
        if (m_leaving.test(std::size_t(slot))) {
            m_leaving.reset(std::size_t(slot));
            note(m_lost, itemAt(slot).id);
            takeOut(slot);
        }
    }
    if (m_isStale)
        refresh();
    // Cards are made last, into whatever room there is by then.
    for (std::size_t index = 0; makesCards && index < firings.size(); ++index)
        makeCards(firings[index]);
}

void Loadout::fireDepartures()
{
    for (std::size_t next = 0; next < m_departures.size() && next < maxDepartures; ++next) {
        const Departure gone = m_departures[next];
        std::vector<Firing> firings;
        for (const Perk &perk : *gone.perks) {
            const ActivePerk active{&perk,  gone.card, gone.card,  m_scope.seat.id,
                                    noSlot, noSlot,    gone.stacks};
            if (const auto amount =
                    perk.on == Trigger::Gone ? active.amount(m_facts) : std::nullopt)
                firings.push_back({active, *amount});
        }
        if (gone.wasABall)
            collect(Trigger::Break, firings);
        applyOnce(firings);
    }
    m_departures.clear();
}

OwnedItem &Loadout::itemAt(int slot)
{
    return slot == batSlot ? m_kit.bat : m_kit.items.at(std::size_t(slot));
}

void Loadout::takeOut(int slot)
{
    if (const Item *item = find(m_scope.content.items, itemAt(slot).id))
        m_departures.push_back({item, &item->perks, itemAt(slot).stacks});
    // A new card with the same id may take its place, and must not inherit its counter.
    std::erase_if(m_counters, [&](const StackChange &each) {
        return each.owner == m_scope.seat.id && each.itemId == itemAt(slot).id;
    });
    if (slot == batSlot)
        m_kit.bat = {findOrFirst(m_scope.content.batters, m_scope.seat.batterId).batId};
    else
        m_kit.items.erase(m_kit.items.begin() + slot);
    m_isStale = true;
}

void Loadout::remove(int slot)
{
    takeOut(slot);
    refresh();
    fireDepartures();
}

Refusal Loadout::gain(const std::string &id, int paid, std::optional<int> place)
{
    const Content &content = m_scope.content;
    if (const Item *item = find(content.items, id)) {
        // An item's counter, and its sale, go by its id.
        if (std::ranges::count(m_kit.items, id, &OwnedItem::id) > 0)
            return Refusal::NotForSale;
        if (item->kind == ItemKind::Bat) {
            takeOut(batSlot);
            m_kit.bat = boughtAt(*item, paid);
        } else if (std::ssize(m_kit.items) < m_perks.itemSlots()) {
            m_kit.items.push_back(boughtAt(*item, paid));
        } else {
            return Refusal::NoFreeSlot;
        }
    } else if (find(content.bagBalls, id)) {
        place = place ? place : plainPlace(m_kit.bag);
        if (!place || *place >= std::ssize(m_kit.bag.balls))
            return Refusal::NeedsPlace;
        m_kit.bag.at(*place) = {.id = id, .caught = m_kit.bag.at(*place).caught};
    } else if (!find(content.tricks, id)) {
        return Refusal::NotForSale;
    } else if (std::ssize(m_kit.hand.held) < m_perks.trickSlots()) {
        m_kit.hand.held.push_back(id);
    } else {
        return Refusal::HandFull;
    }
    refresh();
    return Refusal::None;
}

void Loadout::moveItem(int from, int to)
{
    const OwnedItem item = itemAt(from);
    m_kit.items.erase(m_kit.items.begin() + from);
    m_kit.items.insert(m_kit.items.begin() + to, item);
    refresh();
}

bool Loadout::discardTrick(const std::string &id)
{
    std::vector<std::string> &held = m_kit.hand.held;
    const auto trick = std::ranges::find(held, id);
    if (trick == held.end())
        return false;
    held.erase(trick);
    m_facts.set(Fact::Tricks, held.size());
    return true;
}

Refusal Loadout::startTrick(const Trick &trick, std::optional<int> place,
                            std::vector<Firing> &firings)
{
    const int items = int(m_kit.items.size());
    ActivePerk active{.source = &trick, .origin = &trick, .owner = m_scope.seat.id};
    if (trick.use == TrickUse::OnItem || trick.use == TrickUse::OnBall) {
        const bool onItem = trick.use == TrickUse::OnItem;
        if (!place || *place >= (onItem ? items : int(m_kit.bag.balls.size())))
            return Refusal::NeedsPlace;
        active.originSlot = onItem ? *place : ballSlot;
        m_ball = onItem ? std::nullopt : place;
    }
    for (const Perk &perk : trick.perks) {
        active.perk = &perk;
        const std::optional<double> amount =
            perk.on == Trigger::Use ? active.amount(m_facts) : std::nullopt;
        if (!amount)
            continue;
        if (infoOf(perk.effect).subject() == Subject::Item
            && slotsOf(perk.of, active.originSlot, items).none())
            return Refusal::NoEffect;
        // The rest of the trick is the price of these two, or the reward for them.
        if ((perk.effect == Effect::BreakBall && m_ball && m_kit.bag.at(*m_ball).id.empty())
            || (perk.effect == Effect::Engrave && perk.of == Which::Self
                && active.originSlot < items && itemAt(active.originSlot).engraved))
            return Refusal::NoEffect;
        firings.push_back({active, *amount});
    }
    if (trick.lasts != Duration::Instant) {
        if (m_kit.hand.inPlay.size() >= Hand::maxInPlay)
            return Refusal::NoEffect;
        m_kit.hand.inPlay.push_back({trick.id, trick.lasts});
        m_isStale = true;
    }
    return Refusal::None;
}

void Loadout::readyBall(const InningMemory &memory)
{
    m_ball = m_kit.bag.upcoming();
    m_perks.setBagBalls(m_kit.bag, m_ball);
    if (m_ball)
        m_facts.noteBagBall(m_kit.bag.at(*m_ball), memory);
}

void Loadout::spendBall()
{
    const RunSetup &setup = m_scope.run.setup;
    game::spendBall(m_kit.bag, setup.seed, setup.saltOf(m_scope.seat));
}

void Loadout::returnBall()
{
    game::returnBall(m_kit.bag);
}

void Loadout::expireTricks(Duration span)
{
    const std::size_t before = m_kit.hand.inPlay.size();
    m_kit.hand.expire(span);
    if (m_kit.hand.inPlay.size() != before)
        refresh();
}

void Loadout::renewUses()
{
    game::renewUses(m_kit);
    refresh();
}

} // namespace hrd::game
