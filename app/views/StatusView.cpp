#include "app/views/StatusView.h"

#include "app/views/Words.h"
#include "app/words/Names.h"
#include "game/run/CoopRules.h"
#include "net/text/Sentences.h"

#include <algorithm>

namespace hrd::app {

namespace {

int wholeSeconds(std::optional<Millis> time)
{
    return time ? int(std::chrono::ceil<std::chrono::seconds>(*time).count()) : -1;
}

QString waitSentence(const RoomState &room, PlayerId me)
{
    const QString who = Words::names(room, room.waiting.players, me);
    switch (room.waiting.kind) {
    case WaitKind::Intro:
        return Words::tr("Waiting for %1 to finish the intro").arg(who);
    case WaitKind::Shop:
        return Words::tr("Waiting for %1 to finish shopping").arg(who);
    case WaitKind::Batter:
        return Words::tr("Waiting for %1 to bat").arg(who);
    case WaitKind::Reconnect:
        return Words::tr("RECONNECTING: waiting for %1").arg(who);
    case WaitKind::Host:
        return Words::tr("Waiting for %1 to press PLAY BALL.").arg(who);
    case WaitKind::Anyone:
        return Words::tr("Any player may start the inning");
    case WaitKind::Everyone:
        return Words::tr("Everyone is away");
    case WaitKind::Catch:
        return Words::tr("Waiting for %1 to make the catch").arg(who);
    case WaitKind::PlayOn:
        return Words::tr("Waiting for %1 to decide on extra innings").arg(who);
    case WaitKind::None:
        break;
    }
    return {};
}

/// False while the whole team is still reading or shopping, so that nobody is waiting yet. Most
/// catches arrive in the first second of their wait, which is not worth a banner.
bool keepsSomeoneWaiting(const RoomState &room, const RunState &run, std::optional<Millis> left)
{
    constexpr Millis lateCatchLeft{2000};
    if (room.waiting.kind == WaitKind::Catch)
        return left && *left <= lateCatchLeft;
    if (room.waiting.kind == WaitKind::Shop)
        return room.waiting.deadline || !run.shop.ready.empty();
    return room.waiting.kind != WaitKind::Intro || run.reading.size() < run.players.size();
}

} // namespace

StatusView statusView(const Show &show, Instant now, Standing standing,
                      std::optional<Millis> reconnectTimeLeft)
{
    const RoomState &room = show.state();
    StatusView view{.secondsLeft = wholeSeconds(reconnectTimeLeft),
                    .reconnecting = reconnectTimeLeft.has_value(),
                    .standing = text(explain(standing))};
    const bool decidesOnExtraInnings = room.run && room.waiting.kind == WaitKind::PlayOn;
    const RunState *run = decidesOnExtraInnings ? &*room.run : room.liveRun();
    if (!run || reconnectTimeLeft)
        return view;

    const PlayerId me = show.me();
    const Seat *seat = room.seat(me);
    if (keepsSomeoneWaiting(room, *run, show.waitLeft(now))) {
        view.waiting = waitSentence(room, me);
        view.secondsLeft = wholeSeconds(show.waitLeft(now));
        view.urgent = std::ranges::count(room.waiting.players, me) > 0;
    }
    if (decidesOnExtraInnings)
        return view;
    view.away = seat && seat->presence == PresenceState::Away;
    if (const Player *caller = run->player(run->timeCaller)) {
        view.timeCaller = isolatedName(caller->seat.name);
        view.mayResume = CoopRules::mayEndTime(room, me);
    } else {
        view.mayCallTime = CoopRules::mayCallTime(*run, me);
    }
    return view;
}

} // namespace hrd::app
