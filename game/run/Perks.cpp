#include "game/run/Perks.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace hrd::game {

namespace {

/// As find(), but it looks first where the id was last time, since every pitch looks up each item
/// of the whole team twice. A stale hint costs only the search.
const Item *heldItem(const Content &content, const std::string &id)
{
    thread_local std::array<std::uint16_t, 2048> hints{};
    std::uint16_t &hint = hints.at(std::hash<std::string>()(id) % hints.size());
    if (hint < content.items.size() && content.items[hint].id == id)
        return &content.items[hint];
    const Item *item = find(content.items, id);
    if (item)
        hint = std::uint16_t(item - content.items.data());
    return item;
}

} // namespace

std::optional<double> ActivePerk::amount(const Facts &facts) const
{
    const auto valueOf = [&](Fact fact) { return fact == Fact::Stacks ? stacks : facts[fact]; };
    for (const Condition &condition : perk->when) {
        const double value = valueOf(condition.fact);
        const double min = condition.min.value_or(condition.max ? 0 : 1);
        if (value < min || value > condition.max.value_or(value))
            return std::nullopt;
    }
    const double count = perk->per ? valueOf(*perk->per) : 1;
    if (count == 0)
        return std::nullopt;
    // ×1.5 counted twice is ×2: a factor grows by its part above 1.
    return infoOf(perk->effect).isFactor() ? 1 + (perk->amount - 1) * count : perk->amount * count;
}

bool Perks::reaches(Reach reach, Owner from)
{
    if (from == Owner::Nobody || reach == Reach::Team)
        return true;
    if (from == Owner::Self)
        return reach == Reach::Self;
    return reach == Reach::Teammates || (reach == Reach::Next && from == Owner::BatsBefore);
}

void Perks::add(const auto *definition, PlayerId owner, int stacks, Owner from)
{
    if (!definition)
        return;
    for (const Perk &perk : definition->perks) {
        // A perk that reaches teammates counts once, however many of them hold it.
        const auto isCounted = [&] {
            return std::ranges::count(m_active, &perk, &ActivePerk::perk) > 0;
        };
        if (reaches(perk.reach, from) && (perk.reach == Reach::Self || !isCounted()))
            m_active.push_back({&perk, definition, owner, stacks});
    }
}

Perks::Perks(const Content &content, const RunState &run, const Player &player)
{
    m_active.reserve(32);
    addBuild(content, player, Owner::Self);

    // A turn's lineup is frozen, so that nobody's coming or going changes a hit.
    const std::vector<PlayerId> present = run.turn ? std::vector<PlayerId>() : run.playersIn();
    const std::vector<PlayerId> &lineup = run.turn ? run.turn->start.lineup : present;
    for (std::size_t place = 0; place < lineup.size(); ++place) {
        const Player *other = run.player(lineup[place]);
        const bool batsBefore = lineup[(place + 1) % lineup.size()] == player.seat.id;
        if (other && other->seat.id != player.seat.id)
            addBuild(content, *other, batsBefore ? Owner::BatsBefore : Owner::Teammate);
    }
    add(find(content.parks, run.setup.parkId), nobody, 0, Owner::Nobody);
    add(find(content.pitchers, run.current().pitcherId), nobody, 0, Owner::Nobody);
}

void Perks::addBalls(const Content &content, const Pitch &pitch)
{
    add(find(content.balls, pitch.effect), nobody, 0, Owner::Nobody);
    add(find(content.balls, pitch.bossEffect), nobody, 0, Owner::Nobody);
}

void Perks::addBuild(const Content &content, const Player &owner, Owner from)
{
    add(find(content.batters, owner.seat.batterId), owner.seat.id, 0, from);
    add(heldItem(content, owner.bat.id), owner.seat.id, owner.bat.stacks, from);
    for (const OwnedItem &item : owner.items)
        add(heldItem(content, item.id), owner.seat.id, item.stacks, from);
}

int wholeAmount(double sum)
{
    // The nudge keeps 0.2 counted five times from rounding down to 0.
    return int(std::floor(std::clamp(sum, -maxPerkAmount, maxPerkAmount) + 1e-9));
}

} // namespace hrd::game
