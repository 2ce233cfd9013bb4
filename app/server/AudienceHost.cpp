#include "app/server/AudienceHost.h"

#include "net/codec/Encoding.h"
#include "net/codec/Framing.h"
#include "net/link/SteadyTime.h"

#include <spdlog/spdlog.h>

namespace hrd::app {

AudienceHost::AudienceHost(int maxSpectators)
    : m_audience(maxSpectators)
{
}

void AudienceHost::read(const AudienceFeed &audienceFeed)
{
    m_audience.read(audienceFeed, realTimeOf());
    const auto isGoodbye = [](const Message &message) {
        return messageAs<Notice, Goodbye>(message) != nullptr;
    };
    if (std::ranges::any_of(audienceFeed.messages, isGoodbye))
        flush();
}

void AudienceHost::attach(SocketHandle link, bool isShortOfFiles)
{
    const auto peer = PeerId(++m_peersEver);
    m_audience.connect(peer, link->origin().toStdString(), isShortOfFiles, realTimeOf());
    connect(link.get(), &Link::received, this,
            [this, peer](const QByteArray &frame) { receive(peer, frame); });
    connect(link.get(), &Link::closed, this,
            [this, peer](const QString &reason, Link::Fault fault) {
                if (fault == Link::Fault::Incompatible)
                    m_audience.expel(peer, {ReasonCode::BadFrame, reason.toStdString()});
                else
                    m_audience.disconnect(peer);
            });
    sectionOf(peer).emplace(peer, SpectatorLink{std::move(link)});
}

void AudienceHost::receive(PeerId peer, const QByteArray &frame)
{
    if (const Decoded decoded = decode(frame.toStdString()); decoded.message)
        m_audience.receive(peer, *decoded.message, realTimeOf());
    else
        m_audience.expel(peer, {ReasonCode::BadMessage, decoded.problem});
}

void AudienceHost::flush()
{
    if (std::ranges::all_of(m_sections, std::ranges::empty))
        return;
    const RealTime now = realTimeOf();
    std::map<PeerId, SpectatorLink> &section = m_sections.at(m_turn++ % sections);
    for (const auto &[peer, spectator] : section)
        m_audience.noteBacklog(peer, std::size_t(spectator.link->backlog()), now);

    const AudienceOutput output = m_audience.takeOutput(now);
    for (const Message &message : output.toRoom)
        emit messageForRoom(message);
    for (const AudienceBatch &batch : output.batches)
        deliver(batch);
    for (auto &[peer, spectator] : section)
        spectator.send();
    for (const std::string &line : output.logLines)
        spdlog::warn("{}", line);
}

void AudienceHost::deliver(const AudienceBatch &batch)
{
    const QByteArray frames = QByteArray::fromStdString(pack(batch.messages));
    for (const PeerId peer : batch.to) {
        SpectatorLink &spectator = sectionOf(peer).at(peer);
        spectator.gathered += frames;
        // A Welcome sets the spectator's clock, so it does not wait.
        if (std::exchange(spectator.isNew, false) || batch.hangsUp)
            spectator.send();
        if (batch.hangsUp) {
            spectator.link->setLingerTime(batch.lingerTime);
            sectionOf(peer).erase(peer);
        }
    }
}

std::map<PeerId, AudienceHost::SpectatorLink> &AudienceHost::sectionOf(PeerId peer)
{
    return m_sections.at(std::uint64_t(peer) % sections);
}

void AudienceHost::SpectatorLink::send()
{
    if (!gathered.isEmpty())
        link->sendPacked(std::exchange(gathered, {}));
}

} // namespace hrd::app
