#include "game/run/Loadout.h"

#include "game/run/Bags.h"
#include "game/run/Stock.h"
#include "game/run/Streams.h"

#include <algorithm>

// The part of Loadout that applies each KitEffect.
namespace hrd::game {

/// Calls `change(stacks, uses)` on each counter that `which` names.
void Loadout::changeCounter(const ActivePerk &active, Which which, auto change)
{
    const auto changeItem = [&](PlayerId owner, const Card *item, int &stacks, int &uses) {
        change(stacks, uses);
        m_perks.setCounter(owner, item, stacks, uses);
    };
    const auto entryFor = [&](const StackChange &first) -> StackChange & {
        const auto found = std::ranges::find_if(m_counters, [&](const StackChange &each) {
            return each.owner == first.owner && each.itemId == first.itemId;
        });
        return found == m_counters.end() ? m_counters.emplace_back(first) : *found;
    };
    if (active.owner != m_scope.seat.id && active.owner != nobody) {
        StackChange &entry =
            entryFor({active.owner, active.origin->id, active.stacks, active.uses});
        changeItem(active.owner, active.origin, entry.stacks, entry.uses);
        return;
    }
    const SlotSet slots = slotsOf(which, active.originSlot, int(m_kit.items.size()));
    for (int slot = 0; slot <= batSlot; ++slot) {
        if (!slots.test(std::size_t(slot)))
            continue;
        OwnedItem &item = itemAt(slot);
        changeItem(m_scope.seat.id, find(m_scope.content.items, item.id), item.stacks, item.uses);
        StackChange &entry = entryFor({m_scope.seat.id, item.id});
        entry.stacks = item.stacks;
        entry.uses = item.uses;
    }
    const std::optional<int> place = slots.test(pocketSlot) ? Bag::pocket
                                     : slots.test(ballSlot) ? m_ball
                                                            : std::nullopt;
    if (place && !m_kit.bag.at(*place).id.empty())
        change(m_kit.bag.at(*place).stacks, m_kit.bag.at(*place).uses);
}

/// Calls `visit(item, slot)` for each item that the perk is aimed at, and that is not leaving.
void Loadout::forEachItem(const ActivePerk &active, auto visit)
{
    const SlotSet slots =
        slotsOf(active.perk->of, active.originSlot, int(m_kit.items.size())) & ~m_leaving;
    for (int slot = 0; slot <= batSlot; ++slot) {
        if (slots.test(std::size_t(slot))) {
            visit(itemAt(slot), std::size_t(slot));
            m_isStale = true;
        }
    }
}

void Loadout::applyEffect(KitEffect effect, const Firing &firing)
{
    const ActivePerk &active = firing.active;
    const Perk &perk = *active.perk;
    const Subject subject = infoOf(perk.effect).subject();
    if (active.isCopy && (subject == Subject::Counter || subject == Subject::Item))
        return;
    const auto setStacks = [&](Which which, double factor, double added) {
        changeCounter(active, which, [&](int &stacks, int & /*uses*/) {
            stacks =
                std::clamp(nearestAmount(stacks * factor) + nearestAmount(added), 0, maxStacks);
        });
    };
    switch (effect) {
    case KitEffect::Coins:
        // A play pays perk by perk. Elsewhere fractions add up before they are rounded down.
        if (endsAPlay(perk.on))
            addCoins(nearestAmount(firing.amount));
        else
            m_coinsDue += firing.amount;
        break;
    case KitEffect::Stack:
        setStacks(perk.of, 1, firing.amount);
        break;
    case KitEffect::TimesStacks:
        setStacks(perk.of, firing.amount, 0);
        break;
    case KitEffect::ResetStacks:
        setStacks(perk.of, 0, 0);
        break;
    case KitEffect::SellPrice:
        forEachItem(active, [&](OwnedItem &item, std::size_t) {
            addCapped(item.sellPrice, nearestAmount(firing.amount));
        });
        break;
    case KitEffect::Destroy:
        forEachItem(active, [&](OwnedItem &, std::size_t slot) { m_leaving.set(slot); });
        break;
    case KitEffect::Eat:
        if (!m_leaving.test(std::size_t(active.originSlot)))
            forEachItem(active, [&](OwnedItem &item, std::size_t slot) {
                if (slot == std::size_t(active.originSlot))
                    return;
                m_leaving.set(slot);
                setStacks(Which::Self, 1, item.sellPrice * firing.amount);
            });
        break;
    case KitEffect::Engrave:
        forEachItem(active, [](OwnedItem &item, std::size_t) { item.engraved = true; });
        break;
    case KitEffect::MakeItem:
    case KitEffect::MakeTrick:
    case KitEffect::MakeBall:
        // makeCards() does these, once everything that is leaving has left.
        break;
    case KitEffect::PaintBall:
        if (m_ball && m_kit.bag.at(*m_ball).id != perk.card) {
            m_kit.bag.at(*m_ball) = {.id = perk.card, .caught = m_kit.bag.at(*m_ball).caught};
            note(m_gained, perk.card);
            m_isStale = true;
        }
        break;
    case KitEffect::CopyBall:
        if (const std::optional<int> place = plainPlace(m_kit.bag); m_ball && place) {
            const bool caught = m_kit.bag.at(*place).caught;
            m_kit.bag.at(*place) = m_kit.bag.at(*m_ball);
            m_kit.bag.at(*place).caught = caught;
            note(m_gained, m_kit.bag.at(*place).id);
            m_isStale = true;
        }
        break;
    case KitEffect::BreakBall:
        breakBall();
        break;
    }
}

/// A card is used once for all of its limited perks that fire together.
void Loadout::countUses(std::span<const Firing> firings)
{
    const auto isUse = [](const Firing &firing) {
        return firing.active.perk->limit > 0 && !firing.active.isCopy;
    };
    for (auto firing = firings.begin(); firing != firings.end(); ++firing) {
        const ActivePerk &active = firing->active;
        const auto isSameUse = [&](const Firing &other) {
            return isUse(other) && other.active.origin == active.origin
                   && other.active.owner == active.owner
                   && other.active.originSlot == active.originSlot;
        };
        if (isUse(*firing) && std::none_of(firings.begin(), firing, isSameUse))
            changeCounter(active, Which::Self, [](int & /*stacks*/, int &uses) { uses += 1; });
    }
}

void Loadout::makeCards(const Firing &firing)
{
    const Content &content = m_scope.content;
    const RunSetup &setup = m_scope.run.setup;
    const Perk &perk = *firing.active.perk;
    const auto drawn = [&](auto stock) {
        Random random = streams::made(setup.seed, setup.saltOf(m_scope.seat), m_kit.draws);
        const Card *card = stock.draw(random);
        return card ? card->id : std::string();
    };
    const auto nextId = [&]() -> std::string {
        if (!perk.card.empty())
            return perk.card;
        if (perk.effect == Effect::MakeItem)
            return drawn(itemStock(content, m_scope.run, m_scope.seat, m_kit, ItemKind::Item));
        return perk.effect == Effect::MakeBall
                   ? drawn(ballStock(content, m_scope.run, m_scope.seat))
                   : drawn(trickStock(content, m_scope.run, m_scope.seat));
    };
    if (perk.effect < Effect::MakeItem || perk.effect > Effect::MakeBall)
        return;
    for (int left = std::min(nearestAmount(firing.amount), maxBagSize); left > 0; --left) {
        const std::string id = nextId();
        const Item *item = find(content.items, id);
        if (gain(id, item ? listPrice(content, *item) : 0) != Refusal::None)
            return;
        addCapped(m_kit.draws, int(perk.card.empty()));
        note(m_gained, id);
    }
}

/// A plain ball cannot break, and one takes the place of a ball that does.
void Loadout::breakBall()
{
    if (!m_ball || m_kit.bag.at(*m_ball).id.empty())
        return;
    const OwnedBall broken = std::exchange(m_kit.bag.at(*m_ball), {});
    if (const BagBall *ball = find(m_scope.content.bagBalls, broken.id))
        m_departures.push_back({ball, &ball->perks, broken.stacks, true});
    addCapped(m_kit.bag.broken, 1);
    note(m_lost, broken.id);
    m_isStale = true;
}

void Loadout::note(std::vector<std::string> &list, const std::string &id)
{
    if (!id.empty() && list.size() < KitChange::maxListed)
        list.push_back(id);
}

} // namespace hrd::game
