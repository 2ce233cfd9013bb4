#include "app/views/SavesView.h"

#include "app/views/PastRunWords.h"
#include "app/views/Words.h"
#include "app/words/Names.h"
#include "net/tcp/Invite.h"

namespace hrd::app {

namespace {

constexpr std::size_t recentRoomsShown = 6;

QString summaryOf(const Content &content, const std::optional<SavedRun> &saved)
{
    if (!saved || !saved->room.run)
        return {};
    const RunState &run = *saved->room.run;
    return Words::tr("%1 · %2 · Inning %3")
        .arg(contentText(findOrFirst(content.parks, run.setup.parkId).name),
             settingOf(content, run.setup), QString::number(run.inning));
}

} // namespace

SavesView savesView(const Content &content, const std::optional<SavedRun> &solo,
                    const std::optional<SavedRun> &coop, std::span<const RecentRoom> rooms)
{
    return {
        summaryOf(content, solo), summaryOf(content, coop), coop ? text(coop->invite) : QString(),
        viewsOf(rooms.first(std::min(rooms.size(), recentRoomsShown)), [](const RecentRoom &room) {
            const std::optional<Invite> invite = parseInvite(text(room.invite)).invite;
            return RoomCard{Words::tr("%1’s room").arg(isolatedName(room.hostName)),
                            invite ? invite->place() : QString(), text(room.invite)};
        })};
}

} // namespace hrd::app
