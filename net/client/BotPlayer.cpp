#include "net/client/BotPlayer.h"

#include "game/bots/BotBatter.h"
#include "game/bots/Shopper.h"
#include "game/content/Pacing.h"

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
    const Player *me = seat && run ? run->player(seat->id) : nullptr;
    if (!me)
        return std::nullopt;
    if (seat->presence == PresenceState::Away)
        return PlannedAction{Notice(ComeBack())};
    if (run->phase == Phase::Map && CoopRules::mayPlayBall(room, seat->id) && !seat->bot)
        return PlannedAction{Command(PlayBall{run->inning}), lookAtMap};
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

std::optional<BotPlayer::PlannedAction> BotPlayer::inShop(const RunState &run, const Player &me)
{
    if (std::ranges::count(run.shop.shopping, me.seat.id) == 0)
        return std::nullopt;
    const bool justOpened = !m_action || !messageAs<Command, ShopRequest>(m_action->message);
    const Millis cutscenes =
        pacing::inningBanner + (run.current().boss ? pacing::bossDown : Millis(0));
    const Millis after = lookAtShop + (justOpened ? cutscenes : Millis(0));
    if (!m_shopper || m_shopper->run().inning != run.inning || m_shopper->run().setup != run.setup)
        m_shopper = std::make_unique<Shopper>(m_content, run, me.seat.id, m_options.bot);
    const std::optional<ShopRequest> deal = m_shopper->nextDeal(me);
    const Message message = deal ? Command(*deal) : Command(ShopReady{run.inning});
    return m_action && m_action->message == message && m_chosenFor == me
               ? m_action
               : PlannedAction{message, after};
}

} // namespace hrd::net
