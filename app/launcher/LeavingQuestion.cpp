#include "app/launcher/LeavingQuestion.h"

#include "app/launcher/RoomLauncher.h"

#include <algorithm>

namespace hrd::app {

namespace {

NoticeView questionInExtraInnings(const Session &session)
{
    const QString title = RoomLauncher::tr("LEAVE EXTRA INNINGS?");
    const QString stake =
        RoomLauncher::tr("You keep the win and its pay, but these innings set you no record.");
    if (session.canHandOver())
        return {title, stake, RoomLauncher::tr("HAND OVER AND LEAVE"), true,
                RoomLauncher::tr("END THE RUN FOR EVERYONE")};
    return {title,
            session.holdsRoom() ? RoomLauncher::tr("They stop for everyone. %1").arg(stake) : stake,
            RoomLauncher::tr("LEAVE"), true};
}

} // namespace

bool othersPlayOn(const Session &session)
{
    const RoomState &room = session.client().room();
    const std::vector<PlayerId> local = session.localSeats();
    return std::ranges::any_of(room.playingOn, [&](PlayerId id) {
        const Seat *seat = room.seat(id);
        return seat && !seat->bot && std::ranges::count(local, id) == 0;
    });
}

std::optional<NoticeView> leavingQuestion(const Session &session)
{
    if (session.holdsRoom() && !session.canHandOver() && othersPlayOn(session))
        return NoticeView{
            RoomLauncher::tr("CLOSE THE ROOM?"),
            RoomLauncher::tr("The others want extra innings, and none of them can take the room "
                             "over. Everyone keeps the win."),
            RoomLauncher::tr("CLOSE IT FOR EVERYONE"), true};
    const RunState *run = session.client().room().liveRun();
    if (run && run->rules().isExtraInnings() && session.client().me() != nobody)
        return questionInExtraInnings(session);
    const bool isInRun = session.client().room().liveRun() && session.client().me() != nobody;
    if (session.canHandOver() && isInRun)
        return NoticeView{
            RoomLauncher::tr("LEAVE THE RUN?"),
            RoomLauncher::tr("Hand the room over, and the others play on without you: your seat is "
                             "gone for good, and the run pays you nothing. Or end the run, which "
                             "pays nobody unless one of you resumes it."),
            RoomLauncher::tr("HAND OVER AND LEAVE"), true,
            RoomLauncher::tr("END THE RUN FOR EVERYONE")};
    if (session.canHandOver())
        return NoticeView{
            RoomLauncher::tr("LEAVE THE ROOM?"),
            RoomLauncher::tr(
                "Another player can take the room over, so that the others stay together."),
            RoomLauncher::tr("HAND OVER AND LEAVE"), false,
            RoomLauncher::tr("CLOSE IT FOR EVERYONE")};
    if (!isInRun)
        return std::nullopt;
    return NoticeView{
        RoomLauncher::tr("LEAVE THE RUN?"),
        session.holdsRoom()
            ? RoomLauncher::tr(
                  "It stops for everyone, and pays nothing unless one of you resumes it.")
            : RoomLauncher::tr(
                  "Your seat, coins and build are gone for good, and the run pays you nothing."),
        RoomLauncher::tr("LEAVE"), true};
}

} // namespace hrd::app
