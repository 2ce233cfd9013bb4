#include "net/client/BotPlayer.h"

#include "game/bots/BotShop.h"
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
    , m_options(options)
{
}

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
    if (const TurnDriver *turn = m_client.turn())
        bat(*turn, gameNow);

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

void BotPlayer::bat(const TurnDriver &turn, Instant now)
{
    const Pitch *pitch = turn.pitch();
    if (!pitch)
        return;
    BatInput &batInput = m_client.batInput();
    const Instant windUp = turn.windUpStart();
    if (m_plannedWindUp != windUp) {
        m_plannedWindUp = windUp;
        m_plan = planSwing(m_content, turn.run(), *pitch, m_options.bot);
        m_startPosition = batInput.positionAt(now);
        batInput.setAim(m_plan.aim);
    }

    // Every input is stamped with its planned time, however late this tick is.
    const Instant swingAt = windUp + m_plan.at;
    const Instant moveFrom = windUp + pacing::windUp + reaction;
    const Instant at = std::min(now, swingAt);
    const double way = at == swingAt
                           ? 1
                           : std::clamp(1.4 * toSeconds(at - moveFrom)
                                            / std::max(toSeconds(swingAt - moveFrom), 0.01),
                                        0.0, 1.0);
    batInput.place(std::lerp(m_startPosition, m_plan.position, way), at);
    if (!m_plan.slap && now >= swingAt - m_plan.held)
        batInput.startCharge(swingAt - m_plan.held);
    if (now >= swingAt && m_plan.slap)
        m_client.slap(swingAt);
    else if (now >= swingAt)
        m_client.releaseCharge(swingAt);
}

std::optional<BotPlayer::PlannedAction> BotPlayer::nextAction() const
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

std::optional<BotPlayer::PlannedAction> BotPlayer::inShop(const RunState &run,
                                                          const Player &me) const
{
    if (std::ranges::count(run.shop.shopping, me.seat.id) == 0)
        return std::nullopt;
    const bool justOpened = !m_action || !messageAs<Command, ShopRequest>(m_action->message);
    const Millis cutscenes =
        pacing::inningBanner + (run.current().boss ? pacing::bossDown : Millis(0));
    const Millis after = lookAtShop + (justOpened ? cutscenes : Millis(0));
    const std::optional<ShopRequest> deal = nextDeal(m_content, run, me, m_options.bot);
    const Message message = deal ? Command(*deal) : Command(ShopReady{run.inning});
    return m_action && m_action->message == message && m_chosenFor == me
               ? m_action
               : PlannedAction{message, after};
}

} // namespace hrd::net
