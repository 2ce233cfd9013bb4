#include "app/launcher/LeavingQuestion.h"

#include "app/launcher/RoomLauncher.h"

namespace hrd::app {

std::optional<NoticeView> leavingQuestion(const Session &session)
{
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
