#include "net/client/BotPlayer.h"

#include "game/bots/BotBatter.h"
#include "game/bots/Fielding.h"
#include "game/bots/Shopper.h"
#include "game/bots/TeamChoices.h"
#include "game/bots/Trader.h"
#include "game/content/Pacing.h"
#include "game/run/ExtraInnings.h"

#include <algorithm>

namespace hrd::net {

namespace {

constexpr Millis lookAtShop{700};
constexpr Millis lookAtMap{2500};
/// How long after the release a bot starts to move, as a person would.
constexpr Millis reaction{150};

} // namespace

BotPlayer::BotPlayer(const Content &content, Client &client, BotPlayerOptions options)
    : m_content(content)
    , m_client(client)
    , m_options(std::move(options))
    , m_batter(std::make_unique<BotBatter>(content, m_options.bot))
    , m_plan(std::make_unique<SwingPlan>())
{
}

BotPlayer::~BotPlayer() = default;

void BotPlayer::tick(RealTime now)
{
    const Instant gameNow = m_client.clock().at(now);
    if (!m_client.link().isUp() || (m_seenSeq < 0 && m_client.awaitsPurchase())) {
        // Messages in flight were lost, so the bot decides again. The client repeats a purchase by
        // itself.
        m_action.reset();
        m_seenSeq = -1;
        return;
    }
    if (const TurnDriver *turn = m_client.turn()) {
        makeMoves(*turn, gameNow);
        bat(*turn, gameNow);
    }

    if (const RoomState &room = m_client.room(); room.seq != m_seenSeq) {
        m_seenSeq = room.seq;
        const Player *player = room.run ? room.run->player(m_client.me()) : nullptr;
        const std::optional<Player> me = player ? std::optional(*player) : std::nullopt;
        // Two rerolls in a row are the same message, so a change in the player's state tells them
        // apart.
        if (const std::optional<PlannedAction> action = nextAction();
            action != m_action || me != m_chosenFor) {
            m_action = action;
            m_chosenFor = me;
            m_actionDue = gameNow + (action ? action->after : Millis(0));
        }
    }
    if (m_action && m_actionDue && gameNow >= *m_actionDue) {
        m_client.send(m_action->message);
        m_actionDue.reset();
    }
}

void BotPlayer::makeMoves(const TurnDriver &turn, Instant now)
{
    while (turn.isBetweenPitches(now)) {
        const std::optional<Command> move = m_batter->nextMove(turn.run());
        if (!move)
            return;
        if (const auto *use = std::get_if<UseTrick>(&*move)) {
            const std::vector<std::string> &held = turn.run().player(m_client.me())->hand.held;
            m_client.useTrick(int(std::ranges::find(held, use->trickId) - held.begin()), now);
        } else {
            m_client.swapPocket(now);
        }
    }
}

void BotPlayer::bat(const TurnDriver &turn, Instant now)
{
    const Pitch *pitch = turn.pitch();
    if (!pitch)
        return;
    BatInput &batInput = m_client.batInput();
    const Instant windUp = turn.windUpStart();
    if (m_plannedWindUp != windUp) {
        m_plannedWindUp = windUp;
        *m_plan = m_batter->planSwing(turn.run(), *pitch);
        m_startPosition = batInput.positionAt(now);
        batInput.setAim(m_plan->aim);
    }

    if (m_plan->take)
        return;

    // Every input is stamped with its planned time, however late this tick is.
    const Instant swingAt = windUp + m_plan->at;
    const Instant moveFrom = windUp + pacing::windUp + reaction;
    const Instant at = std::min(now, swingAt);
    const double way = at == swingAt
                           ? 1
                           : std::clamp(1.4 * toSeconds(at - moveFrom)
                                            / std::max(toSeconds(swingAt - moveFrom), 0.01),
                                        0.0, 1.0);
    batInput.place(std::lerp(m_startPosition, m_plan->position, way), at);
    if (!m_plan->slap && now >= swingAt - m_plan->held)
        batInput.startCharge(swingAt - m_plan->held);
    if (now >= swingAt && m_plan->slap)
        m_client.slap(swingAt);
    else if (now >= swingAt)
        m_client.releaseCharge(swingAt);
}

std::optional<BotPlayer::PlannedAction> BotPlayer::nextAction()
{
    const RoomState &room = m_client.room();
    const Seat *seat = room.seat(m_client.me());
    if (seat && !room.run)
        return inLobby(*seat);
    const RunState *run = room.liveRun();
    if (seat && !run)
        return afterRun(*seat);
    const Player *me = seat && run ? run->player(seat->id) : nullptr;
    if (!me)
        return std::nullopt;
    if (seat->presence == PresenceState::Away)
        return PlannedAction{Notice(ComeBack())};
    const std::vector<CatchChance> &chances = run->catches.chances;
    if (const auto chance = std::ranges::find(chances, seat->id, &CatchChance::player);
        chance != chances.end())
        return PlannedAction{Command(tryToCatch(*run, m_options.bot, *chance))};
    beginStop(*run);
    if (run->phase == Phase::Map)
        return onMap(*run, *me);
    if (run->phase == Phase::Intro && std::ranges::count(run->reading, seat->id) > 0)
        return PlannedAction{Command(IntroDone()),
                             m_options.onScreen ? pacing::introCameraTime(int(run->players.size()))
                                                : Millis(0)};
    return run->phase == Phase::Shop ? inShop(*run, *me) : std::nullopt;
}

std::optional<BotPlayer::PlannedAction> BotPlayer::inLobby(const Seat &seat) const
{
    const RoomState &room = m_client.room();
    if (!seat.ready)
        return PlannedAction{LobbyRequest(LobbyReady{true})};
    if (m_options.onScreen && seat.id == room.roster.host && room.roster.players.size() > 1
        && room.notReady().empty())
        return PlannedAction{LobbyRequest(RequestStart()), m_client.clock().during(lookAtMap)};
    return std::nullopt;
}

void BotPlayer::beginStop(const RunState &run)
{
    if (m_stop.runId == run.setup.runId && m_stop.inning == run.inning && m_stop.phase == run.phase)
        return;
    m_stop = {run.setup.runId, run.inning, run.phase};
    m_shopper.reset();
}

std::optional<BotPlayer::PlannedAction> BotPlayer::afterRun(const Seat &seat) const
{
    const RoomState &room = m_client.room();
    // A bot of the server's goes wherever the people do.
    if (seat.bot || !room.setup.extraInnings || !offersExtraInnings(room)
        || std::ranges::count(room.playingOn, seat.id) > 0)
        return std::nullopt;
    return PlannedAction{LobbyRequest(PlayOn()), pacing::inningBanner + pacing::outro + lookAtMap};
}

std::optional<BotPlayer::PlannedAction> BotPlayer::onMap(const RunState &run, const Player &me)
{
    // The work that the team has paid for is built a moment after the shop closes.
    if (!run.table.works.empty())
        return std::nullopt;
    if (!m_stop.dareId)
        m_stop.dareId = chooseDare(m_content, run, me, m_options.bot);
    const DareVote vote{run.inning, me.seat.id, *m_stop.dareId};
    if (run.rules().multiplayer && !run.current().dares.empty()
        && std::ranges::count(run.votes, vote) == 0)
        return PlannedAction{Command(vote), lookAtShop};
    if (CoopRules::mayPlayBall(m_client.room(), me.seat.id) && !me.seat.bot)
        return PlannedAction{Command(PlayBall{run.inning, vote.dareId}), lookAtMap};
    return std::nullopt;
}

/// What comes before its own shopping, or answers a teammate at any time.
std::optional<Command> BotPlayer::teamDeal(const RunState &run, const Player &me)
{
    if (const SwapOffer *offer = run.table.offerTo(me.seat.id))
        return answerSwap(m_content, run, *offer, m_options.bot);
    if (const std::optional<CallShot> move = m_shopper ? std::nullopt : placeGlove(run, me))
        return *move;
    if (!m_stop.favouriteWork)
        m_stop.favouriteWork = favouriteWork(m_content, run);
    if (const auto pledge = nextPledge(m_content, run, me, m_options.bot, *m_stop.favouriteWork))
        return *pledge;
    return std::nullopt;
}

std::optional<BotPlayer::PlannedAction> BotPlayer::inShop(const RunState &run, const Player &me)
{
    const auto isAmong = [&](const std::vector<PlayerId> &ids) {
        return std::ranges::count(ids, me.seat.id) > 0;
    };
    const bool isShopping = isAmong(run.shop.shopping);
    if (!isShopping && !isAmong(run.shop.ready))
        return std::nullopt;
    std::optional<Command> command = teamDeal(run, me);
    if (!command && isShopping) {
        if (!m_shopper)
            m_shopper = std::make_unique<Shopper>(m_content, run, me.seat.id, m_options.bot);
        if (std::optional<ShopRequest> deal = m_shopper->nextDeal(me))
            command = std::move(*deal);
    }
    if (!command && isShopping) {
        // Only a bot that a person has added proposes a swap. It does not wait for the answer.
        if (me.seat.bot && !std::exchange(m_stop.hasProposed, true)) {
            if (const std::optional<SwapOffer> offer =
                    proposeSwap(m_content, run, me, m_options.bot))
                m_client.send(Command(*offer));
        }
        command = ShopReady{run.inning};
    }
    if (!command)
        return std::nullopt;
    if (m_action && m_action->message == Message(*command) && m_chosenFor == me)
        return m_action;
    const Millis cutscenes =
        pacing::inningBanner + (run.current().boss ? pacing::bossDown : Millis(0));
    return PlannedAction{
        *command, lookAtShop + (std::exchange(m_stop.hasDealt, true) ? Millis(0) : cutscenes)};
}

} // namespace hrd::net
