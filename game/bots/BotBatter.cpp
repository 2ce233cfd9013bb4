#include "game/bots/BotBatter.h"

#include "game/run/Moves.h"
#include "game/run/Streams.h"

namespace hrd::game {

namespace {

/// A trick that adds less than this share to a turn is kept for a better day.
constexpr double leastTrickGain = 0.05;

Rehearsal rehearsalOf(const Content &content, const RunState &run, const Player &batter,
                      const Bot &bot)
{
    return {content,
            run,
            batter.seat,
            bot,
            {.firstInning = run.inning,
             .pitcherRules = !run.current().boss || (bot.heedsBosses() && !run.field.bossOff),
             // A boss is worth more thought.
             .turns = run.current().boss && !run.field.bossOff ? 24 : 12}};
}

} // namespace

Choice chooseApproach(const Content &content, const RunState &run, const Player &batter,
                      const Bot &bot)
{
    const Rehearsal rehearsal = rehearsalOf(content, run, batter, bot);
    const Kit kit = batter.kit();
    const Strategy habit = run.current().boss ? Strategy::Sensible : bot.strategy;
    return improve(rehearsal, kit, batter.coins, habitOf(bot), interestsOf(rehearsal, kit), habit);
}

BotBatter::BotBatter(const Content &content, Bot bot)
    : m_content(content)
    , m_bot(std::move(bot))
{
}

Approach BotBatter::approachIn(const RunState &run)
{
    // Only a home run pays in an encore, however it is hit.
    if (run.isInEncores())
        return {};
    const Player *me = run.player(run.batter());
    if (const auto now = std::tie(run.setup.runId, run.inning, run.field.bossOff);
        me && m_chosenFor != now) {
        m_chosenFor = now;
        m_choice = chooseApproach(m_content, run, *me, m_bot);
        m_tricks.clear();
    }
    Approach approach = m_choice.approach;
    // It stalls only with the outs that would not be paid for.
    if (m_bot.strategy == Strategy::Stall && run.outsLeft > m_content.tuning.shop.maxPayForOuts
        && 2 * run.current().score >= run.current().goal)
        approach.runners = bases;
    return approach;
}

/// It may in the last inning, on the last out, or when the goal looks out of reach.
bool BotBatter::mayPartWithATrick(const RunState &run, const Player &me) const
{
    const int outsGone = run.pool - run.outsLeft;
    const auto score = double(run.current().score);
    const double pointsPerOut = (score + 2 * m_choice.forecast.pointsPerOut) / (outsGone + 2);
    const bool isShort = score + 0.75 * pointsPerOut * run.outsLeft < double(run.current().goal);
    const auto isFull = [&] {
        const Perks perks(scopeOf(m_content, run, me, Setting::Plate), me.kit());
        return std::ssize(me.hand.held) >= perks.trickSlots();
    };
    return run.isLastInning() || run.outsLeft == 1 || (isShort && (outsGone >= 2 || isFull()));
}

const TrickValue &BotBatter::valueIn(const RunState &run, const Trick &trick)
{
    const auto [entry, isNew] = m_tricks.try_emplace(&trick);
    if (isNew) {
        const Player &me = *run.player(run.batter());
        const Rehearsal rehearsal = rehearsalOf(m_content, run, me, m_bot);
        Kit kit = me.kit();
        kit.hand.inPlay.clear();
        const Choice without{m_choice.approach, rehearsal.play(kit, me.coins, m_choice.approach)};
        entry->second = valueOf(trick, rehearsal, kit, me.coins, without);
    }
    return entry->second;
}

std::optional<Command> BotBatter::nextMove(const RunState &run)
{
    const Player *me = run.player(run.batter());
    const Turn &turn = run.turnOrNone();
    if (!me || !turn.isBetweenPitches() || turn.start.encore || m_bot.strategy == Strategy::Careless
        || turn.moves >= maxMovesPerTurn)
        return std::nullopt;
    const Approach approach = approachIn(run);
    const Situation now = situationOf(run);
    if (wantsSwap(m_content, approach, now, me->bag))
        return PocketSwap{me->seat.id, turn.start.turn, turn.moves + 1};

    for (const std::string &id : me->hand.held) {
        const Trick *trick = find(m_content.tricks, id);
        if (!trick || trick->use != TrickUse::Plate || !mayPartWithATrick(run, *me))
            continue;
        const TrickValue &value = valueIn(run, *trick);
        UseTrick use{turn.start.turn, turn.moves + 1, id};
        if (value.gain >= leastTrickGain && hasCome(value.moment, m_content, approach, now, me->bag)
            && decide(m_content, run, me->seat.id, use).refusal == Refusal::None)
            return use;
    }
    return std::nullopt;
}

SwingPlan BotBatter::planSwing(const RunState &run, const Pitch &pitch)
{
    static const Player absent;
    const Player &me = run.turn && run.player(run.batter()) ? *run.player(run.batter()) : absent;
    Random random =
        streams::pitch(run.setup.seed, run.inning, run.lastTurn.turn + 1, run.turnOrNone().pitches)
            .branch(100 + std::uint64_t(m_bot.seed));
    const Situation now = situationOf(run);
    const PlateView view{
        now,
        me.bag,
        {findOrFirst(m_content.parks, run.setup.parkId), run.field, run.memory.planted},
        sideAtThePlate(findOrFirst(m_content.batters, me.seat.batterId), run.field),
        run.turnOrNone().gloves};
    return game::planSwing(
        m_content.tuning.swing, approachIn(run), view, pitch,
        drawError(errorsOf(m_bot.skill, run.inning, run.current().boss), random));
}

} // namespace hrd::game
