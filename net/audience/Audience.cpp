#include "net/audience/Audience.h"

#include "net/codec/Protocol.h"
#include "net/peer/Refusals.h"
#include "net/text/PlayerText.h"

#include <utility>

namespace hrd::net {

namespace {

/// A load generator with thousands of spectators can be half a minute behind a sped-up run.
constexpr Millis closingPatience{60'000};

} // namespace

Audience::Audience(int maxSpectators)
    : m_maxSpectators(maxSpectators)
{
}

void Audience::read(const AudienceFeed &audienceFeed, RealTime now)
{
    m_banned.insert(audienceFeed.bans.begin(), audienceFeed.bans.end());
    m_guests = audienceFeed.guests;
    for (const Message &message : audienceFeed.messages) {
        if (m_room.take(message, now) && m_admitted > 0)
            m_news.push_back(message);
        else if (messageAs<Notice, Goodbye>(message))
            sendEveryoneAway(now);
    }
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
    if (!spectator.hears(message, now))
        expel(id, refusals::flood);
    else if (spectator.stage != Peer::Stage::In)
        admit(spectator, message);
    else if (messageAs<Notice, Leave>(message))
        disconnect(id);
    else
        remark(spectator, message, now);
}

void Audience::admit(Spectator &spectator, const Message &message)
{
    const auto *hello = messageAs<Notice, Hello>(message);
    const auto *request = messageAs<Notice, Join>(message);
    if (hello && spectator.stage == Peer::Stage::AwaitingHello) {
        spectator.stage = Peer::Stage::AwaitingJoin;
        if (const std::optional<std::string> difference = mismatch(m_room.build(), *hello))
            dismiss(spectator.id, {Notice(Refuse{*difference})});
    } else if (request && spectator.stage == Peer::Stage::AwaitingJoin) {
        join(spectator, *request);
    } else {
        expel(spectator.id, refusals::badOpening);
    }
}

void Audience::join(Spectator &spectator, const Join &join)
{
    const auto refuse = [&](std::string reason) {
        dismiss(spectator.id, {Notice(Refuse{std::move(reason)})});
    };
    if (m_banned.contains(spectator.origin)) {
        refuse(refusals::banned);
    } else if (spectator.isShortOfFiles || m_admitted + m_guests >= m_maxSpectators) {
        refuse(refusals::full);
    } else if (!m_room.isKnown()) {
        refuse(m_room.goodbye().value_or(Goodbye{refusals::unknownRoom}).reason);
    } else {
        spectator.isOwedWelcome = spectator.isOwedSnapshot = true;
        spectator.behindAfterSeq = m_room.isLastEnded(join.claim.runId) ? 0 : m_room.seq();
        spectator.standing = join.wantsSeat ? Standing::WatchCode : Standing::Watching;
        spectator.entrant.name = cleanName(join.entrant.name);
        spectator.stage = Peer::Stage::In;
        m_admitted += 1;
    }
}

void Audience::remark(Spectator &spectator, const Message &message, RealTime now)
{
    const auto *chat = messageAs<Notice, Chat>(message);
    if ((chat || messageAs<Notice, Cheer>(message)) && spectator.talk.allows(now)
        && m_talk.allows(now))
        m_output.remarks.emplace_back(
            chat ? Notice(Chat{nobody, spectator.entrant.name, chat->text}) : Notice(Cheer()));
}

void Audience::disconnect(PeerId id)
{
    dismiss(id, {});
}

void Audience::expel(PeerId id, const std::string &why)
{
    if (m_spectators.contains(id))
        m_output.complaints.push_back("Dropped a peer: " + why);
    dismiss(id, {Notice(expulsion(why))});
}

void Audience::dismiss(PeerId id, std::vector<Message> lastWords)
{
    if (const auto gone = m_spectators.extract(id)) {
        m_admitted -= int(gone.mapped().stage == Peer::Stage::In);
        m_output.batches.push_back({{id}, std::move(lastWords), true});
    }
}

void Audience::noteBacklog(PeerId id, std::size_t bytes, RealTime now)
{
    const auto found = m_spectators.find(id);
    if (found != m_spectators.end() && found->second.noteBacklog(bytes, m_sentSeq, now))
        found->second.isOwedSnapshot = true;
}

AudienceOutput Audience::takeOutput(RealTime now)
{
    dropTheLost(now);
    keepInTouch(now);
    // Whoever has come to a room that has closed still gets to see how it ended.
    if (m_room.goodbye())
        sendEveryoneAway(now);
    else
        sendNews(now);
    return std::exchange(m_output, {});
}

void Audience::dropTheLost(RealTime now)
{
    const RealTime deaf = deafTime(now - std::exchange(m_lastCheck, now));
    std::vector<PeerId> lost;
    for (auto &[id, spectator] : m_spectators) {
        const bool isIn = spectator.stage == Peer::Stage::In;
        if (const auto why = spectator.check(isIn ? silenceLimit : Peer::silenceLimit, deaf, now)) {
            m_output.complaints.push_back("Dropped a peer: " + *why);
            lost.push_back(id);
        }
    }
    for (const PeerId id : lost)
        disconnect(id);
}

/// One Pong a second answers everyone's pings, even while nothing is heard of the room. The room
/// hears who is watching as often, and at once when that changes.
void Audience::keepInTouch(RealTime now)
{
    const bool isDue = now >= m_nextPong && m_admitted > 0;
    if (isDue) {
        m_nextPong = now + pulseInterval;
        m_news.emplace_back(Notice(m_room.pong()));
    }
    if (std::exchange(m_reportedCount, m_admitted) == m_admitted && !isDue)
        return;
    Pong tally{.spectators = m_admitted};
    for (auto each = m_spectators.begin();
         each != m_spectators.end() && tally.spectatorNames.size() < maxSpectatorNames; ++each) {
        if (each->second.stage == Peer::Stage::In)
            tally.spectatorNames.push_back(each->second.entrant.name);
    }
    m_output.remarks.emplace_back(Notice(std::move(tally)));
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
        messages.insert(messages.begin(), Notice(m_room.welcome(*catchUp.welcome, now)));
        messages.emplace_back(Notice(m_room.pong()));
    }
    return messages;
}

void Audience::sendEveryoneAway(RealTime now)
{
    AudienceBatch goodbye{
        .messages = {Notice(*m_room.goodbye())}, .hangsUp = true, .patience = closingPatience};
    for (auto &[id, spectator] : m_spectators) {
        if (spectator.behindSince)
            spectator.isOwedSnapshot = true;
        if (spectator.stage == Peer::Stage::In)
            goodbye.to.push_back(id);
    }
    sendNews(now);
    for (const PeerId id : goodbye.to)
        m_spectators.erase(id);
    m_admitted = 0;
    if (!goodbye.to.empty())
        m_output.batches.push_back(std::move(goodbye));
}

} // namespace hrd::net
