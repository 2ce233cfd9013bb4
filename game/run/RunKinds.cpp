#include "game/run/RunKinds.h"

#include "game/run/Streams.h"

#include <algorithm>
#include <charconv>
#include <chrono>

namespace hrd::game {

namespace {

/// Takes each in turn, in a new order each time round, so that none stays away for long.
template <typename Definition>
const Definition *inRotation(const std::vector<Definition> &definitions, int day, int label)
{
    std::vector<const Definition *> order;
    order.reserve(definitions.size());
    for (const Definition &definition : definitions)
        order.push_back(&definition);
    const int count = int(order.size());
    if (count == 0)
        return nullptr;
    streams::day(day / count).branch(label).shuffle(order);
    return order[std::size_t(day % count)];
}

} // namespace

std::optional<int> dayOf(std::string_view date)
{
    if (date.size() != 10 || date[4] != '-' || date[7] != '-')
        return std::nullopt;
    const auto number = [date](std::size_t from, std::size_t digits) {
        unsigned value = 0;
        const char *end = &date[from] + digits;
        return std::from_chars(&date[from], end, value).ptr == end ? value : 0;
    };
    const std::chrono::year_month_day day{std::chrono::year(int(number(0, 4))),
                                          std::chrono::month(number(5, 2)),
                                          std::chrono::day(number(8, 2))};
    const auto days = std::chrono::sys_days(day).time_since_epoch().count();
    return day.ok() && days >= 0 ? std::optional(int(days)) : std::nullopt;
}

Daily dailyOn(const Content &content, std::string_view date)
{
    const int day = dayOf(date).value_or(0);
    return {Seed(streams::day(day).next()), inRotation(content.parks, day, 1),
            inRotation(content.batters, day, 2), inRotation(content.twists, day, 3)};
}

bool isPlayable(const Content &content, const Setup &choices)
{
    const bool isChallenge = !choices.challengeId.empty();
    return find(content.parks, choices.parkId) && choices.league <= std::ssize(content.leagues)
           && (choices.date.empty() || dayOf(choices.date))
           && (!isChallenge || (find(content.challenges, choices.challengeId) && !choices.daily));
}

RunSetup setupFor(const Content &content, RunSetup setup, const Setup &choices,
                  const std::vector<Seat> &seats, std::string_view today)
{
    Ruleset rules = rulesetFor(setup.mode);
    rules.encore = rules.multiplayer && choices.encore;
    setup.seed = choices.seed.value_or(setup.seed);
    setup.parkId = choices.parkId;
    setup.difficulty = choices.difficulty;
    const Challenge *challenge = find(content.challenges, choices.challengeId);
    if (choices.daily) {
        rules.date = choices.date.empty() ? today : choices.date;
        const Daily daily = dailyOn(content, rules.date);
        setup.seed = daily.seed;
        setup.parkId = daily.park->id;
        setup.difficulty = dailyDifficulty;
        rules.batterId = daily.batter->id;
        rules.twistId = daily.twist ? daily.twist->id : std::string();
    } else if (challenge) {
        setup.parkId = challenge->parkId;
        setup.difficulty = challenge->difficulty;
        rules.batterId = challenge->batterId;
        rules.challengeId = challenge->id;
    } else {
        rules.league = choices.league;
        // A team with anyone who knows the game has someone to explain it.
        rules.firstRun =
            std::ranges::all_of(seats, [](const Seat &seat) { return seat.newcomer || seat.bot; })
            && std::ranges::any_of(seats, &Seat::newcomer);
    }
    rules.soloRecords = rules.soloRecords && rules.isOrdinary();
    setup.ruleset = std::move(rules);
    return setup;
}

} // namespace hrd::game
