#include "net/audience/Audience.h"

#include "game/core/Overloaded.h"
#include "net/text/PlayerText.h"
#include "net/text/Sentences.h"

#include <utility>

namespace hrd::net {

Audience::Audience(int maxSpectators)
    : m_maxSpectators(maxSpectators)
{
}

void Audience::read(const AudienceFeed &audienceFeed, RealTime now)
{
    m_banned.insert(audienceFeed.bans.begin(), audienceFeed.bans.end());
    m_guests = audienceFeed.guests;
    for (const Message &message : audienceFeed.messages) {
        if (m_room.take(message, now) && noteCrowd(message) && m_admitted > 0)
            m_news.push_back(message);
        else if (messageAs<Notice, Goodbye>(message))
            sendEveryoneAway(now);
    }
}

/// Keeps the room's sum for those who join later. False if the message only repeats it.
bool Audience::noteCrowd(const Message &message)
{
    // Spectators forget the sum on a snapshot, since a change to it may have been lost.
    if (messageAs<Notice, Snapshot>(message))
        m_crowd = {};
    const auto *totals = messageAs<Notice, CrowdTotals>(message);
    return !totals || std::exchange(m_crowd, *totals) != *totals;
}

void Audience::connect(PeerId id, std::string origin, bool isShortOfFiles, RealTime now)
{
    m_spectators.emplace(
        id, Spectator{{.id = id, .origin = std::move(origin), .lastHeard = now}, isShortOfFiles});
}

void Audience::receive(PeerId id, const Message &message, RealTime now)
{
    const auto found = m_spectators.find(id);
    if (found == m_spectators.end())
        return;
    Spectator &spectator = found->second;
    std::visit(Overloaded{[](AwaitingJoin) {},
                          [&](const Rejection &rejection) { reject(id, rejection); },
                          [&](const Join &request) { join(spectator, request); },
                          [&](AlreadyIn) {
                              if (const auto *notice = std::get_if<Notice>(&message))
                                  take(spectator, *notice, now);
                          }},
               advanceHandshake(spectator, message, m_room.build(), now));
}

void Audience::join(Spectator &spectator, const Join &join)
{
    const auto deny = [&](Reason reason) { reject(spectator.id, {{Denied{std::move(reason)}}}); };
    if (m_banned.contains(spectator.origin)) {
        deny({ReasonCode::Banned});
    } else if (spectator.isShortOfFiles || m_admitted + m_guests >= m_maxSpectators) {
        deny({ReasonCode::RoomFull});
    } else if (!m_room.isOpen()) {
        deny(m_room.goodbye() ? m_room.goodbye()->reason : Reason{ReasonCode::RoomUnknown});
    } else {
        spectator.isOwedWelcome = spectator.isOwedSnapshot = true;
        spectator.behindAfterSeq = m_room.isLastEnded(join.claim.runId) ? 0 : m_room.seq();
        spectator.standing = join.wantsSeat ? Standing::WatchCode : Standing::Watching;
        spectator.entrant.name = cleanName(join.entrant.name);
        spectator.feedsPage = join.feedsPage;
        spectator.stage = Peer::Stage::In;
        m_admitted += 1;
        m_pageFeeds += int(join.feedsPage);
    }
}

void Audience::take(Spectator &spectator, const Notice &notice, RealTime now)
{
    const auto passOn = [&](Notice talk) {
        if (spectator.talk.allows(now) && m_talk.allows(now))
            m_output.toRoom.emplace_back(std::move(talk));
    };
    dispatch<ToAudience>(
        notice, Overloaded{[&](const Leave &) { disconnect(spectator.id); },
                           [&](const Chat &chat) {
                               passOn(Chat{nobody, spectator.entrant.name, chat.text});
                           },
                           [&](const CrowdTotals &totals) {
                               m_spectatorCrowds.take(spectator.id, withoutChat(totals), now);
                           },
                           [&](const Cheer &) { passOn(Cheer()); }});
}

void Audience::disconnect(PeerId id)
{
    reject(id, {});
}

void Audience::expel(PeerId id, Reason reason)
{
    reject(id, expulsion(std::move(reason)));
}

void Audience::reject(PeerId id, Rejection rejection)
{
    const auto gone = m_spectators.extract(id);
    if (!gone)
        return;
    m_spectatorCrowds.forget(id);
    m_admitted -= int(gone.mapped().stage == Peer::Stage::In);
    m_pageFeeds -= int(gone.mapped().feedsPage);
    m_output.batches.push_back(
        {{id}, {rejection.lastMessages.begin(), rejection.lastMessages.end()}, true});
    if (!rejection.logLine.empty())
        m_output.logLines.push_back(std::move(rejection.logLine));
}

void Audience::noteBacklog(PeerId id, std::size_t bytes, RealTime now)
{
    const auto found = m_spectators.find(id);
    if (found != m_spectators.end() && found->second.noteBacklog(bytes, m_sentSeq, now))
        found->second.isOwedSnapshot = true;
}

AudienceOutput Audience::takeOutput(RealTime now)
{
    for (const auto &[id, reason] : m_timeouts.check(m_spectators, now))
        reject(id, {.logLine = logLineFor(reason)});
    reportAttendance(now);
    reportCrowd(now);
    // A spectator who joins a closed room is still shown how it ended.
    if (m_room.goodbye())
        sendEveryoneAway(now);
    else
        sendNews(now);
    return std::exchange(m_output, {});
}

/// Spectators get the attendance once a second, even while nothing comes from the room, so that
/// they know the link to be alive. The room gets a head count as often, and at once when it
/// changes.
void Audience::reportAttendance(RealTime now)
{
    const bool isDue = now >= m_nextReport && m_admitted > 0;
    if (isDue) {
        m_nextReport = now + pulseInterval;
        m_news.emplace_back(Notice(m_room.attendance()));
    }
    if (std::exchange(m_reportedCount, m_admitted) == m_admitted && !isDue)
        return;

    HeadCount count{.spectators = m_admitted - m_pageFeeds};
    for (auto each = m_spectators.begin();
         each != m_spectators.end() && count.names.size() < maxSpectatorNames; ++each) {
        if (each->second.stage == Peer::Stage::In && !each->second.feedsPage)
            count.names.push_back(each->second.entrant.name);
    }
    m_output.toRoom.emplace_back(Notice(std::move(count)));
}

void Audience::reportCrowd(RealTime now)
{
    if (now < m_nextCrowdReport)
        return;
    m_spectatorCrowds.forgetSilent(now);
    const bool hasSources = !m_spectatorCrowds.isEmpty();
    // One last, empty sum spares the room the wait for silence.
    if (!std::exchange(m_hasReportedCrowd, hasSources) && !hasSources)
        return;
    m_nextCrowdReport = now + crowdInterval;
    CrowdTotals sum = emptyTotalsFor(m_room.isKnown() ? ballotOf(m_room.state()) : Ballot());
    m_spectatorCrowds.addTo(sum);
    m_output.toRoom.emplace_back(Notice(std::move(sum)));
}

void Audience::sendNews(RealTime now)
{
    std::map<CatchUp, std::vector<PeerId>> catchingUp;
    AudienceBatch everything{.messages = std::exchange(m_news, {})};
    AudienceBatch withoutPoses;
    for (auto &[id, spectator] : m_spectators) {
        if (spectator.isOwedSnapshot)
            catchingUp[takeCatchUp(spectator)].push_back(id);
        else if (spectator.stage == Peer::Stage::In && !spectator.behindSince)
            (spectator.readsPoses() ? everything : withoutPoses).to.push_back(id);
    }
    if (!withoutPoses.to.empty())
        std::ranges::copy_if(everything.messages, std::back_inserter(withoutPoses.messages),
                             [](const Message &one) { return !messageAs<Notice, AtBatPose>(one); });

    for (auto &[catchUp, readers] : catchingUp)
        m_output.batches.push_back({std::move(readers), messagesOf(catchUp, now)});
    for (AudienceBatch *batch : {&everything, &withoutPoses}) {
        if (!batch->to.empty() && !batch->messages.empty())
            m_output.batches.push_back(std::move(*batch));
    }
    m_sentSeq = m_room.seq();
}

Audience::CatchUp Audience::takeCatchUp(Spectator &spectator) const
{
    const RoomState *ending = m_room.earlierEnding();
    spectator.isOwedSnapshot = false;
    return {std::exchange(spectator.isOwedWelcome, false) ? std::optional(spectator.standing)
                                                          : std::nullopt,
            ending && ending->seq > spectator.behindAfterSeq};
}

std::vector<Message> Audience::messagesOf(const CatchUp &catchUp, RealTime now) const
{
    std::vector<Message> messages = m_room.snapshots(catchUp.missedTheEnding);
    if (catchUp.welcome) {
        messages.insert(messages.begin(),
                        Notice(Welcome{{nobody, *catchUp.welcome}, m_room.clockReading(now)}));
        messages.emplace_back(Notice(m_room.attendance()));
    }
    if (m_crowd != CrowdTotals())
        messages.emplace_back(Notice(m_crowd));
    if (const std::optional<Succession> &succession = m_room.succession())
        messages.emplace_back(Notice(*succession));
    return messages;
}

void Audience::sendEveryoneAway(RealTime now)
{
    AudienceBatch goodbye{
        .messages = {Notice(*m_room.goodbye())}, .hangsUp = true, .lingerTime = closingTime};
    for (auto &[id, spectator] : m_spectators) {
        if (spectator.behindSince)
            spectator.isOwedSnapshot = true;
        if (spectator.stage == Peer::Stage::In)
            goodbye.to.push_back(id);
    }
    sendNews(now);
    for (const PeerId id : goodbye.to)
        m_spectators.erase(id);
    m_admitted = m_pageFeeds = 0;
    if (!goodbye.to.empty())
        m_output.batches.push_back(std::move(goodbye));
}

} // namespace hrd::net
