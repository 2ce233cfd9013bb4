#include "game/run/Perks.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace hrd::game {

/// One player's items and bat, looked up in the content. It works out what copies what.
class Perks::Row
{
public:
    Row(const Content &content, PlayerId owner, const OwnedItem &bat,
        const std::vector<OwnedItem> &items)
        : m_owner(owner)
        , m_count(int(std::min<std::size_t>(items.size(), maxItemSlots)))
    {
        m_cards[batSlot] = {find(content.items, bat.id), &bat};
        for (std::size_t slot = 0; slot < std::size_t(m_count); ++slot)
            m_cards.at(slot) = {find(content.items, items[slot].id), &items[slot]};
    }

    [[nodiscard]] int count() const { return m_count; }

    /// Calls `visit(item, slot)` for the bat, and then for each item.
    void forEach(auto visit) const
    {
        for (int index = -1; index < m_count; ++index) {
            const int slot = index < 0 ? batSlot : index;
            if (const Item *item = at(slot).item)
                visit(*item, slot);
        }
    }

    void addItems(std::vector<ActivePerk> &perks, SlotSet off) const
    {
        forEach([&](const Item &item, int slot) {
            for (int pass = 0; pass <= int(at(slot).owned->engraved); ++pass) {
                SlotSet seen = off;
                addItem(perks, {.source = &item, .slot = slot, .isCopy = pass > 0}, slot, seen);
            }
        });
    }

    /// Adds a card that lies in no slot, and whatever it copies.
    void addCard(std::vector<ActivePerk> &perks, const auto *card, PlayerId owner, SlotSet off,
                 bool mayCopy = true) const
    {
        if (!card)
            return;
        for (const Perk &perk : card->perks) {
            SlotSet seen = off;
            if (perk.on != Trigger::Build)
                perks.push_back({.perk = &perk, .source = card, .origin = card, .owner = owner});
            else if (perk.effect == Effect::Copy && mayCopy)
                addCopies(perks, {.source = card}, slotsOf(perk.of, noSlot, m_count), seen);
        }
    }

private:
    struct Held
    {
        const Item *item = nullptr;
        const OwnedItem *owned = nullptr;
    };

    [[nodiscard]] const Held &at(int slot) const { return m_cards.at(std::size_t(slot)); }

    /// `seen` holds what this source must not copy. No source copies an item twice, so a ring of
    /// copies ends.
    void addItem(std::vector<ActivePerk> &perks, ActivePerk active, int slot, SlotSet &seen) const
    {
        const auto &[item, owned] = at(slot);
        if (!item || seen.test(std::size_t(slot)))
            return;
        seen.set(std::size_t(slot));
        active.origin = item;
        active.originSlot = slot;
        active.owner = m_owner;
        active.stacks = owned->stacks;
        active.uses = owned->uses;
        active.kin = int(std::count_if(m_cards.begin(), m_cards.begin() + m_count,
                                       [family = std::string_view(item->family)](const Held &each) {
                                           return each.item && each.item->family == family;
                                       }));
        for (const Perk &perk : item->perks) {
            active.perk = &perk;
            if (perk.on != Trigger::Build)
                perks.push_back(active);
            else if (perk.effect == Effect::Copy)
                addCopies(perks, active, slotsOf(perk.of, slot, m_count), seen);
        }
    }

    void addCopies(std::vector<ActivePerk> &perks, ActivePerk copier, SlotSet slots,
                   SlotSet &seen) const
    {
        copier.isCopy = true;
        for (int slot = 0; slot <= batSlot; ++slot) {
            if (slots.test(std::size_t(slot)))
                addItem(perks, copier, slot, seen);
        }
    }

    PlayerId m_owner;
    int m_count;
    std::array<Held, batSlot + 1> m_cards{};
};

namespace {

constexpr std::size_t usualPerks = 16;

bool hasTired(const PerkScope &scope)
{
    const RunState &run = scope.run;
    const int outs = scope.content.tuning.on(run.setup.difficulty).bossTiresAfterOuts;
    const int gone = std::max(run.pool - run.outsLeft, run.memory.mostOutsGone);
    return scope.pitcher && scope.pitcher->boss && scope.setting == Setting::Plate
           && run.phase == Phase::Batting && outs > 0 && gone >= outs;
}

/// How many times a perk of the player's own counts for them.
int timesForOwner(Reach reach, int imaginedTeammates)
{
    switch (reach) {
    case Reach::Self:
        return 1;
    case Reach::Teammates:
        return imaginedTeammates;
    case Reach::Team:
        return 1 + imaginedTeammates;
    case Reach::Next:
        return std::min(imaginedTeammates, 1);
    case Reach::Pocket:
        break;
    }
    return 0;
}

/// A perk that reaches teammates counts for one owner, however many of them hold it.
void addShared(std::vector<ActivePerk> &perks, const ActivePerk &shared)
{
    if (std::ranges::none_of(perks, [&](const ActivePerk &each) {
            return each.perk == shared.perk && each.owner != shared.owner;
        }))
        perks.push_back(shared);
}

} // namespace

std::vector<const Modifier *> modifiersOf(const Content &content, const Ruleset &rules)
{
    std::vector<const Modifier *> modifiers;
    for (const Modifier &league : content.leagues | std::views::take(rules.league))
        modifiers.push_back(&league);
    if (const Modifier *twist = find(content.twists, rules.twistId))
        modifiers.push_back(twist);
    if (const Modifier *challenge = find(content.challenges, rules.challengeId))
        modifiers.push_back(challenge);
    return modifiers;
}

std::vector<const Modifier *> modifiersOf(const Content &content, const RunState &run)
{
    std::vector<const Modifier *> modifiers = modifiersOf(content, run.rules());
    for (const std::string &id : run.works) {
        if (const Work *work = find(content.works, id))
            modifiers.push_back(work);
    }
    return modifiers;
}

PerkScope scopeOf(const Content &content, const RunState &run, const Player &player,
                  Setting setting)
{
    // A beaten pitcher has no say in an encore.
    const bool isEncore = setting == Setting::Plate && run.isInEncores();
    return {content, run, player.seat, setting,
            isEncore ? nullptr : find(content.pitchers, run.current().pitcherId)};
}

Perks::Perks(const PerkScope &scope, const Kit &kit)
    : m_scope(scope)
    , m_batter(find(scope.content.batters, scope.seat.batterId))
    , m_park(find(scope.content.parks, scope.run.setup.parkId))
    , m_modifiers(modifiersOf(scope.content, scope.run))
{
    if (!scope.imaginedTeammates)
        gatherTeammates();
    gather(kit);
}

void Perks::gatherTeammates()
{
    // A turn's lineup is frozen, so that nobody's coming or going changes a hit.
    const RunState &run = m_scope.run;
    const std::vector<PlayerId> present = run.turn ? std::vector<PlayerId>() : run.playersIn();
    const std::vector<PlayerId> &lineup = run.turn ? run.turn->start.lineup : present;
    std::vector<ActivePerk> theirs;
    for (std::size_t place = 0; place < lineup.size(); ++place) {
        const Player *other = run.player(lineup[place]);
        if (!other || other->seat.id == m_scope.seat.id)
            continue;
        const Row row(m_scope.content, other->seat.id, other->bat, other->items);
        theirs.clear();
        row.addCard(theirs, find(m_scope.content.batters, other->seat.batterId), other->seat.id,
                    {});
        row.addItems(theirs, {});
        const bool batsBefore = lineup[(place + 1) % lineup.size()] == m_scope.seat.id;
        for (ActivePerk &active : theirs) {
            const Reach reach = active.perk->reach;
            active.slot = active.originSlot = noSlot;
            if (reach == Reach::Team || reach == Reach::Teammates
                || (reach == Reach::Next && batsBefore))
                m_shared.push_back(active);
        }
    }
}

void Perks::gather(const Kit &kit)
{
    const PlayerId me = m_scope.seat.id;
    const bool atThePlate = m_scope.setting == Setting::Plate;
    const Row row(m_scope.content, me, kit.bat, kit.items);
    applyBuildEffects(row, kit.hand);

    // m_active lends its memory, since sortByTrigger() fills it afresh.
    std::vector<ActivePerk> &own = m_active;
    std::vector<ActivePerk> perks;
    own.clear();
    own.reserve(usualPerks);
    perks.reserve(usualPerks);
    row.addCard(own, m_batter, me, m_off);
    row.addItems(own, m_off);
    for (const ActivePerk &active : own) {
        const int times = timesForOwner(active.perk->reach, m_scope.imaginedTeammates.value_or(0));
        perks.insert(perks.end(), std::size_t(times), active);
    }
    for (const ActivePerk &shared : m_shared)
        addShared(perks, shared);
    const auto fromOutside = std::ssize(perks);
    row.addCard(perks, m_park, nobody, m_off);
    for (const Modifier *modifier : m_modifiers)
        row.addCard(perks, modifier, nobody, m_off);
    row.addCard(perks, m_isBossOff ? nullptr : m_scope.pitcher, nobody, m_off, atThePlate);
    for (const TrickInPlay &trick : kit.hand.inPlay)
        row.addCard(perks, atThePlate ? find(m_scope.content.tricks, trick.id) : nullptr, me,
                    m_off);
    // What those copy of an item reaches no further than the item does.
    const auto isForOthers = [](const ActivePerk &active) {
        return active.isCopy && timesForOwner(active.perk->reach, 0) == 0;
    };
    perks.erase(std::remove_if(perks.begin() + fromOutside, perks.end(), isForOthers), perks.end());
    sortByTrigger(perks);
}

void Perks::applyBuildEffects(const Row &row, const Hand &hand)
{
    const ShopTuning &shop = m_scope.content.tuning.shop;
    m_off.reset();
    m_isBossOff = hasTired(m_scope);
    m_itemSlots = shop.itemSlots;
    m_trickSlots = shop.trickSlots;
    const auto applyAll = [&](const auto *card, int slot) {
        for (std::size_t index = 0; card && index < card->perks.size(); ++index) {
            if (card->perks[index].on == Trigger::Build)
                applyBuildEffect(card->perks[index], slot, row.count());
        }
    };
    applyAll(m_batter, noSlot);
    applyAll(m_park, noSlot);
    for (const Modifier *modifier : m_modifiers)
        applyAll(modifier, noSlot);
    row.forEach([&](const Item &item, int slot) { applyAll(&item, slot); });
    if (m_scope.setting == Setting::Plate) {
        for (const TrickInPlay &trick : hand.inPlay)
            applyAll(find(m_scope.content.tricks, trick.id), noSlot);
        applyAll(m_isBossOff ? nullptr : m_scope.pitcher, noSlot);
    }
    m_itemSlots = std::clamp(m_itemSlots, 1, maxItemSlots);
    m_trickSlots = std::clamp(m_trickSlots, 0, maxTrickSlots);
}

void Perks::applyBuildEffect(const Perk &perk, int slot, int items)
{
    const int amount = wholeAmount(perk.amount);
    switch (infoOf(perk.effect).in<BuildEffect>().value_or(BuildEffect::Copy)) {
    case BuildEffect::Copy:
        // The Row follows copies, once it is known what is off.
        break;
    case BuildEffect::SwitchOff:
        m_off |= slotsOf(perk.of, slot, items, amount);
        break;
    case BuildEffect::BossOff:
        m_isBossOff = m_scope.pitcher && m_scope.pitcher->boss && m_scope.setting == Setting::Plate;
        break;
    case BuildEffect::ItemSlots:
        m_itemSlots += amount;
        break;
    case BuildEffect::TrickSlots:
        m_trickSlots += amount;
        break;
    }
}

void Perks::sortByTrigger(const std::vector<ActivePerk> &perks)
{
    m_starts.fill(0);
    for (const ActivePerk &active : perks)
        m_starts[std::size_t(active.perk->on) + 1] += 1;
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_active.resize(perks.size());
    auto next = m_starts;
    for (const ActivePerk &active : perks)
        m_active[next[std::size_t(active.perk->on)]++] = active;
}

void Perks::setBagBalls(const Bag &bag, std::optional<int> place)
{
    m_balls.clear();
    const auto add = [&](const OwnedBall &owned, int slot, Reach reach) {
        const BagBall *ball = find(m_scope.content.bagBalls, owned.id);
        for (std::size_t index = 0; ball && index < ball->perks.size(); ++index) {
            if (ball->perks[index].reach == reach)
                m_balls.push_back({&ball->perks[index], ball, ball, m_scope.seat.id, slot, slot,
                                   owned.stacks, owned.uses});
        }
    };
    if (place) {
        add(bag.at(*place), ballSlot, Reach::Self);
        add(bag.at(Bag::pocket), pocketSlot, Reach::Pocket);
    }
}

void Perks::addBalls(const Pitch &pitch)
{
    for (const std::string *id : {&pitch.effect, &pitch.bossEffect}) {
        if (const Ball *ball = find(m_scope.content.balls, *id)) {
            for (const Perk &perk : ball->perks)
                m_balls.push_back({&perk, ball, ball});
        }
    }
}

void Perks::setCounter(PlayerId owner, const Card *item, int stacks, int uses)
{
    for (std::vector<ActivePerk> *perks : {&m_active, &m_shared}) {
        for (ActivePerk &active : *perks) {
            if (active.origin == item && active.owner == owner) {
                active.stacks = stacks;
                active.uses = uses;
            }
        }
    }
}

} // namespace hrd::game
