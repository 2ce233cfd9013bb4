#pragma once

#include "game/run/TeamState.h"
#include "net/protocol/StateLayouts.h"

// The events of what a team does together, and the state that they fold into.
namespace hrd::net {

// clang-format off
template <> inline constexpr auto layout<Glove> = record(
    field("player", &Glove::player),
    field("section", &Glove::section, aSection));

template <> inline constexpr auto layout<CatchChance> = record(
    field("player", &CatchChance::player),
    field("turn", &CatchChance::turn),
    field("pitch", &CatchChance::pitch));

template <> inline constexpr auto layout<Catch> = message(69, "Catch",
    flattened(&Catch::chance),
    field("timingMs", &Catch::timing, within(-60'000, 60'000)),
    field("caught", &Catch::caught),
    field("place", &Catch::place, aPlace));

template <> inline constexpr auto layout<SwapOffer> = message(70, "SwapOffer",
    field("inning", &SwapOffer::inning, anInning),
    field("player", &SwapOffer::player),
    field("to", &SwapOffer::to),
    field("give", &SwapOffer::give),
    field("take", &SwapOffer::take));

template <> inline constexpr auto layout<SwapAnswer> = message(71, "SwapAnswer",
    flattened(&SwapAnswer::offer),
    field("accepted", &SwapAnswer::accepted));

template <> inline constexpr auto layout<WorksOffer> = message(72, "WorksOffer",
    field("works", &WorksOffer::works, atMost(4)));

template <> inline constexpr auto layout<Pledge> = message(73, "Pledge",
    field("inning", &Pledge::inning, anInning),
    field("player", &Pledge::player),
    field("workId", &Pledge::workId),
    field("coins", &Pledge::coins));

template <> inline constexpr auto layout<WorkBuilt> = message(74, "WorkBuilt",
    field("workId", &WorkBuilt::workId));

template <> inline constexpr auto layout<DareVote> = message(75, "DareVote",
    field("inning", &DareVote::inning, anInning),
    field("player", &DareVote::player),
    field("dareId", &DareVote::dareId));

template <> inline constexpr auto layout<OrderChange> = message(76, "OrderChange",
    field("inning", &OrderChange::inning, anInning),
    field("order", &OrderChange::order, theSeats));

template <> inline constexpr auto layout<FeatProgress> = message(77, "FeatProgress",
    field("player", &FeatProgress::player),
    field("feats", &FeatProgress::feats, atMost(maxFeats)));

template <> inline constexpr auto layout<PlayOn> = message(78, "PlayOn",
    field("player", &PlayOn::player));

template <> inline constexpr auto layout<Catches> = record(
    field("chances", &Catches::chances, atMost(Catches::maxChances)),
    field("rewarded", &Catches::rewarded, theSeats));

template <> inline constexpr auto layout<Table> = record(
    field("offers", &Table::offers, theSeats),
    field("swapped", &Table::swapped, theSeats),
    field("works", &Table::works, atMost(4)),
    field("pledges", &Table::pledges, theSeats));

template <> inline constexpr auto layout<FeatCount> = record(
    field("player", &FeatCount::player),
    field("featId", &FeatCount::featId),
    field("count", &FeatCount::count));

template <> inline constexpr auto layout<BestPlay> = record(
    field("batter", &BestPlay::batter),
    field("inning", &BestPlay::inning, anInning),
    field("points", &BestPlay::points, aScore),
    field("distanceFt", &BestPlay::distanceFt),
    field("feet", &BestPlay::feet),
    field("mult", &BestPlay::mult, upTo(maxMult)));
// clang-format on

} // namespace hrd::net
