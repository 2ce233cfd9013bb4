#include "app/cli/AudienceFlags.h"
#include "app/cli/Commands.h"
#include "app/cli/EventPrinter.h"
#include "app/server/AudienceThread.h"
#include "net/codec/Protocol.h"
#include "net/relay/Subscriber.h"
#include "net/tcp/ListenerThread.h"
#include "net/text/Sentences.h"

#include <QEventLoop>

#include <spdlog/spdlog.h>

#include <set>

namespace hrd::app {

namespace {

/// `hrd edge`: serves the spectators of every room published on NATS. All of its state can be read
/// from NATS again.
class Edge
{
public:
    Edge(const Flags &flags, const NatsOptions &nats)
        : m_maxSpectators(maxSpectatorsOf(flags))
        , m_listener(flags.endpoint())
        , m_subscriber(nats)
    {
        QObject::connect(&m_subscriber, &Subscriber::found, &m_loop,
                         [this](const QString &room, const TlsKey &tlsKey) { open(room, tlsKey); });
        QObject::connect(&m_subscriber, &Subscriber::news, &m_loop,
                         [this](const QString &room, const std::vector<Message> &messages) {
                             read(room, messages);
                         });
        QObject::connect(
            &m_subscriber, &Subscriber::lost, &m_loop,
            [this](const QString &room, const TlsKey &tlsKey) { close(room, tlsKey); });
        // If it opened sooner, a reconnecting spectator would be told that their code is wrong.
        QObject::connect(&m_subscriber, &Subscriber::caughtUp, &m_loop, [this, &flags] {
            m_listener.open();
            EventPrinter(flags.has("json")).listening(m_listener.port());
        });
        // With no goodbye, its spectators dial again, and may reach another edge.
        onTermination(m_loop, [this] { m_loop.quit(); });
    }

    ExitStatus run()
    {
        m_subscriber.start();
        m_loop.exec();
        return ExitStatus::Done;
    }

private:
    void open(const QString &room, const TlsKey &tlsKey)
    {
        m_audiences.open(room, m_maxSpectators, m_loop, [this, room](const Message &remark) {
            m_subscriber.sendToRoom(room, remark);
        });
        m_listener.allow(tlsKey, [this, room](SocketHandle link, bool isShortOfFiles) {
            m_audiences.admit(room, std::move(link), isShortOfFiles);
        });
    }

    void read(const QString &room, const std::vector<Message> &messages)
    {
        if (m_otherBuilds.contains(room))
            return;
        for (const Message &message : messages) {
            const auto *build = messageAs<Notice, Hello>(message);
            if (const auto difference =
                    build ? compareBuilds(*build, helloFor(build->contentHash)) : std::nullopt) {
                spdlog::warn("This edge cannot serve a room: {}", explain(*difference));
                m_otherBuilds.insert(room);
                m_audiences.read(room,
                                 {{message, Notice(Goodbye{{ReasonCode::EdgeBuildDiffers}})}});
                return;
            }
        }
        m_audiences.read(room, {messages});
    }

    void close(const QString &room, const TlsKey &tlsKey)
    {
        m_listener.revoke(tlsKey.identity);
        m_audiences.close(room, ReasonCode::HostLost);
        m_otherBuilds.erase(room);
    }

    int m_maxSpectators;
    QEventLoop m_loop;
    AudienceThread m_audiences;
    ListenerThread m_listener;
    Subscriber m_subscriber;
    std::set<QString> m_otherBuilds;
};

} // namespace

ExitStatus edgeCommand(const QStringList &arguments)
{
    Flags flags("hrd edge --nats URL [FLAGS]",
                "Serves the spectators of any room that `hrd serve --nats` publishes. They use "
                "the room's watch invite, with this edge's address and port put in.");
    flags.addEndpointFlags();
    addAudienceFlags(flags, "Read the rooms from this NATS server");
    if (!flags.parse(arguments))
        return ExitStatus::Done;
    const std::optional<NatsOptions> nats = natsOptionsOf(flags);
    if (!nats)
        throw UsageError("An edge needs --nats URL.");
    return Edge(flags, *nats).run();
}

} // namespace hrd::app
