#include "game/bots/Shopper.h"

#include "game/run/Shop.h"

#include <algorithm>

namespace hrd::game {

namespace {

/// What a fresh set of offers is expected to bring, as a worth.
constexpr double rerollWorth = 0.1;
/// Keeps a bot from trading for a difference that is smaller than its forecast's error.
constexpr double leastGain = 0.025;
/// Content may make any number of rerolls free, and the team waits while a bot takes them.
constexpr int mostRerolls = 30;
constexpr int mostDeals = 80;

void keepBetter(auto &best, auto &&other)
{
    if (other.worth > best.worth)
        best = std::forward<decltype(other)>(other);
}

bool mayAffordAfterASale(const Player &me, Deal action, const std::string &id)
{
    const auto offer = std::ranges::find(me.stall.offers, id, &Offer::itemId);
    return action != Deal::Buy
           || offer->price <= std::int64_t(me.coins) + me.bat.sellPrice
                                  + std::ranges::max(me.items, {}, &OwnedItem::sellPrice).sellPrice;
}

/// One place in the bag for each kind of ball that it holds.
std::vector<int> placesOfKinds(const Bag &bag)
{
    std::vector<int> places;
    for (int place = int(bag.balls.size()) - 1; place >= 0; --place) {
        const auto isSameKind = [&](int other) { return bag.at(other).id == bag.at(place).id; };
        if (std::ranges::none_of(places, isSameKind))
            places.push_back(place);
    }
    return places;
}

} // namespace

Shopper::Shopper(const Content &content, RunState run, PlayerId me, Bot bot,
                 std::optional<std::string> keptId)
    : m_content(content)
    , m_run(std::move(run))
    , m_bot(std::move(bot))
    , m_keptId(std::move(keptId))
{
    if (m_bot.strategy != Strategy::NoBuy && m_bot.strategy != Strategy::Careless
        && m_run.player(me))
        m_appraiser.emplace(content, m_run, *m_run.player(me), m_bot);
}

std::optional<ShopRequest> Shopper::nextDeal(const Player &me)
{
    if (m_bot.strategy == Strategy::Careless)
        return carelessDeal(me);
    if (!m_appraiser)
        return std::nullopt;
    if (me != m_askedAbout) {
        // The plan goes on if its first deal is what changed the player.
        const auto expected = m_askedAbout && !m_planned.empty()
                                  ? then({*m_askedAbout}, m_planned.front().action,
                                         m_planned.front().itemId, m_planned.front().place)
                                  : std::nullopt;
        if (expected && expected->player == me)
            m_planned.pop_front();
        else
            m_planned.clear();
        m_askedAbout = me;
        if (m_planned.empty() && ++m_deals <= mostDeals) {
            Plan plan = bestPlan(me);
            if (!plan.deals.empty())
                m_appraiser->adaptTo(plan.player);
            m_planned = std::move(plan.deals);
        }
    }
    return m_planned.empty() ? std::nullopt : std::optional(m_planned.front());
}

std::optional<Shopper::Plan> Shopper::then(Plan plan, Deal action, const std::string &id,
                                           std::optional<int> place) const
{
    const ShopRequest request{
        .inning = m_run.inning, .action = action, .itemId = id, .place = place};
    const Decision decision = decideDeal(m_content, m_run, plan.player, request);
    if (decision.refusal != Refusal::None)
        return std::nullopt;
    const auto holdsKept = [&] {
        return plan.player.bat.id == m_keptId
               || std::ranges::count(plan.player.items, m_keptId, &OwnedItem::id) > 0;
    };
    const bool heldKept = holdsKept();
    applyDeal(plan.player, std::get<ShopAction>(decision.events.front()));
    plan.deals.push_back(request);
    const auto eats = [this](const OwnedItem &owned) {
        const Item *item = find(m_content.items, owned.id);
        return item && item->id != m_keptId
               && std::ranges::count(item->perks, Effect::Eat, &Perk::effect) > 0;
    };
    return heldKept && (!holdsKept() || std::ranges::any_of(plan.player.items, eats))
               ? std::nullopt
               : std::optional(std::move(plan));
}

Shopper::Plan Shopper::bestPlan(const Player &me)
{
    Plan now{me, {}, m_appraiser->worthOf(me)};
    Plan best = now;
    // What is free needs no margin.
    for (const std::string &id : me.hand.held) {
        if (const Trick *trick = find(m_content.tricks, id))
            keepBetter(best, usingTrick(now, *trick));
    }
    for (std::size_t index = 0; best.deals.empty() && index < 2; ++index) {
        for (const std::string &id : index == 0 ? me.stall.rewards : me.stall.picks)
            keepBetter(best, taking(now, index == 0 ? Deal::Reward : Deal::Pick, id));
    }
    if (!best.deals.empty())
        return best;

    best.worth += leastGain;
    for (const Offer &offer : me.stall.offers) {
        if (m_passedOver.contains(offer.itemId))
            continue;
        Plan plan = taking(now, Deal::Buy, offer.itemId);
        if (!plan.deals.empty() && plan.worth < now.worth)
            m_passedOver.insert(offer.itemId);
        keepBetter(best, std::move(plan));
    }
    if (!best.deals.empty())
        return best;
    if (m_bot.skill == Skill::Novice)
        return now;
    return rerollPays(now) ? then(now, Deal::Reroll, {}).value_or(now) : reordering(now);
}

Shopper::Plan Shopper::taking(const Plan &now, Deal action, const std::string &id)
{
    if (const BagBall *ball = find(m_content.bagBalls, id))
        return takingBall(now, action, *ball);
    if (const Trick *trick = find(m_content.tricks, id))
        return takingTrick(now, action, *trick);
    const Item *item = find(m_content.items, id);
    if (!item)
        return {};
    Plan best = takingItem(now, action, *item);
    // A sale may also be what pays for it, or what an item that counts free slots asks for.
    const bool wantsRoom = (best.deals.empty() || m_appraiser->countsItems(best.player))
                           && (m_bot.skill != Skill::Novice || action == Deal::Reward);
    if (wantsRoom && !now.player.items.empty() && mayAffordAfterASale(now.player, action, id)) {
        if (const Plan withRoom = sellingLeastMissed(now); !withRoom.deals.empty())
            keepBetter(best, takingItem(withRoom, action, *item));
    }
    return best;
}

Shopper::Plan Shopper::takingItem(const Plan &from, Deal action, const Item &item)
{
    std::optional<Plan> taken = then(from, action, item.id);
    if (!taken)
        return {};
    taken->worth = m_appraiser->worthWith(taken->player, item.perks);
    Interests interests;
    interests.add(item.perks);
    Plan best = *taken;
    for (int slot = 0; interests.hasOrder() && slot + 1 < std::ssize(taken->player.items); ++slot) {
        if (std::optional<Plan> moved = then(*taken, Deal::Move, item.id, slot)) {
            moved->worth = m_appraiser->worthOf(moved->player);
            keepBetter(best, std::move(*moved));
        }
    }
    return best;
}

Shopper::Plan Shopper::takingBall(const Plan &from, Deal action, const BagBall &ball)
{
    if (std::optional<Plan> taken = then(from, action, ball.id)) {
        taken->worth = m_appraiser->worthOf(taken->player);
        return std::move(*taken);
    }
    Plan best;
    for (const int place : placesOfKinds(from.player.bag)) {
        if (std::optional<Plan> taken = then(from, action, ball.id, place)) {
            taken->worth = m_appraiser->worthOf(taken->player);
            keepBetter(best, std::move(*taken));
        }
    }
    return best;
}

Shopper::Plan Shopper::takingTrick(const Plan &from, Deal action, const Trick &trick)
{
    Plan best;
    const auto consider = [&](const std::optional<Plan> &ready) {
        std::optional<Plan> taken = ready ? then(*ready, action, trick.id) : std::nullopt;
        if (!taken)
            return false;
        taken->worth = m_appraiser->worthOf(taken->player);
        keepBetter(best,
                   trick.use == TrickUse::Plate ? std::move(*taken) : usingTrick(*taken, trick));
        return true;
    };
    if (!consider(from)) {
        for (const std::string &id : from.player.hand.held)
            consider(then(from, Deal::Sell, id));
    }
    return best;
}

Shopper::Plan Shopper::usingTrick(const Plan &from, const Trick &trick)
{
    std::vector<std::optional<int>> places;
    if (trick.use == TrickUse::Shop)
        places.emplace_back();
    for (int slot = 0; trick.use == TrickUse::OnItem && slot < std::ssize(from.player.items);
         ++slot)
        places.emplace_back(slot);
    if (trick.use == TrickUse::OnBall)
        std::ranges::copy(placesOfKinds(from.player.bag), std::back_inserter(places));

    Plan best;
    for (const std::optional<int> place : places) {
        if (std::optional<Plan> used = then(from, Deal::Use, trick.id, place)) {
            used->worth = m_appraiser->worthOf(used->player);
            keepBetter(best, std::move(*used));
        }
    }
    return best;
}

/// What each item is missed by is measured once a visit.
Shopper::Plan Shopper::sellingLeastMissed(const Plan &from)
{
    Plan best;
    for (const OwnedItem &item : from.player.items) {
        std::optional<Plan> sold = then(from, Deal::Sell, item.id);
        if (!sold)
            continue;
        const auto [missed, isNew] = m_missedBy.try_emplace(item.id);
        if (isNew)
            missed->second = from.worth - m_appraiser->worthOf(sold->player);
        sold->worth = from.worth - missed->second;
        keepBetter(best, std::move(*sold));
    }
    return best;
}

Shopper::Plan Shopper::reordering(const Plan &from)
{
    Plan best = from;
    const std::vector<OwnedItem> &items = from.player.items;
    bool isFirst = true;
    for (int slot = 0; slot < std::ssize(items); ++slot) {
        for (int to = 0; to < std::ssize(items); ++to) {
            std::optional<Plan> moved =
                m_appraiser->mayGainByMoving(from.player, slot, to)
                    ? then(from, Deal::Move, items[std::size_t(slot)].id, to)
                    : std::nullopt;
            if (!moved)
                continue;
            if (std::exchange(isFirst, false))
                best.worth = m_appraiser->worthOfOrder(from.player) + 2 * leastGain;
            moved->worth = m_appraiser->worthOfOrder(moved->player);
            keepBetter(best, std::move(*moved));
        }
    }
    return best;
}

bool Shopper::rerollPays(const Plan &now)
{
    // The new offers are not known, so only the price and the perks of a reroll are looked at.
    const std::optional<Plan> rerolled = then(now, Deal::Reroll, {});
    return rerolled && now.player.stall.rerolls < mostRerolls
           && rerolled->player.coins >= m_content.tuning.shop.prices.front()
           && m_appraiser->worthOf(rerolled->player) + rerollWorth > now.worth;
}

/// Takes any card that is free or that it can pay for, as long as there is room for it. It makes
/// room only for a boss's first reward.
std::optional<ShopRequest> Shopper::carelessDeal(const Player &me) const
{
    std::vector<ShopRequest> deals;
    const auto add = [&](Deal action, const std::string &id) {
        if (const std::optional<Plan> plan = then({me}, action, id);
            plan && !find(m_content.tricks, id))
            deals.push_back(plan->deals.front());
    };
    if (!me.stall.rewards.empty()) {
        add(Deal::Reward, me.stall.rewards.front());
        for (std::size_t slot = 0;
             !then({me}, Deal::Reward, me.stall.rewards.front()) && slot < me.items.size(); ++slot)
            add(Deal::Sell, me.items[slot].id);
    }
    if (deals.empty()) {
        for (const std::string &id : me.stall.picks)
            add(Deal::Pick, id);
        for (const Offer &offer : me.stall.offers)
            add(Deal::Buy, offer.itemId);
    }
    if (deals.empty())
        return std::nullopt;
    Random random =
        Random(m_run.setup.seed).branch(300 + m_bot.seed).branch(m_run.inning).branch(deals.size());
    return deals.at(std::size_t(random.below(int(deals.size()))));
}

} // namespace hrd::game
