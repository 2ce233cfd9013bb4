#include "game/run/Bags.h"

#include "game/core/Capped.h"
#include "game/run/Streams.h"

#include <numeric>
#include <span>

namespace hrd::game {

namespace {

/// A ball gains nothing by lying in the pocket for more pitches than this.
constexpr int maxRested = 10;

void deal(Bag &bag, Seed seed, PlayerId owner)
{
    // One more than is shown, for the ball that is in flight.
    while (bag.balls.size() > 1 && std::ssize(bag.order) <= Bag::shown) {
        const std::size_t dealt = bag.order.size();
        bag.order.resize(dealt + bag.balls.size() - 1);
        const std::span places = std::span(bag.order).subspan(dealt);
        std::iota(places.begin(), places.end(), Bag::pocket + 1);
        streams::bag(seed, owner, bag.shuffles).shuffle(places);
        addCapped(bag.shuffles, 1);
    }
}

} // namespace

Bag newBag(const Content &content, Seed seed, PlayerId owner)
{
    Bag bag;
    bag.balls.resize(content.bagBalls.empty() ? 0 : std::size_t(content.tuning.bag));
    deal(bag, seed, owner);
    return bag;
}

void spendBall(Bag &bag, Seed seed, PlayerId owner)
{
    bag.last = bag.upcoming();
    if (!bag.last)
        return;
    bag.at(*bag.last).rested = 0;
    bag.at(*bag.last).caught = false;
    bag.at(Bag::pocket).rested = std::min(bag.at(Bag::pocket).rested + 1, maxRested);
    bag.order.erase(bag.order.begin());
    deal(bag, seed, owner);
}

void returnBall(Bag &bag)
{
    if (bag.last && bag.order.size() < Bag::maxOrder)
        bag.order.insert(bag.order.begin(), *std::exchange(bag.last, std::nullopt));
}

std::optional<int> plainPlace(const Bag &bag)
{
    for (int place = int(bag.balls.size()) - 1; place >= 0; --place) {
        if (bag.at(place).id.empty())
            return place;
    }
    return std::nullopt;
}

} // namespace hrd::game
