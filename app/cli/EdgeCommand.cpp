#include "app/cli/AudienceFlags.h"
#include "app/cli/Commands.h"
#include "app/cli/Narrator.h"
#include "net/relay/Subscriber.h"
#include "net/wire/Protocol.h"

#include <QEventLoop>

#include <spdlog/spdlog.h>

#include <set>

namespace hrd {

namespace {

/// Gives every room on a NATS an audience. It keeps nothing that it could not read there again.
class Edge
{
public:
    Edge(const Flags &flags, const NatsOptions &nats)
        : m_maxSpectators(maxSpectatorsOf(flags))
        , m_doorway(flags.endpoint())
        , m_subscriber(nats)
    {
        QObject::connect(&m_subscriber, &Subscriber::found, &m_loop,
                         [this](const QString &room, const Pass &pass) { open(room, pass); });
        QObject::connect(&m_subscriber, &Subscriber::news, &m_loop,
                         [this](const QString &room, const std::vector<Message> &messages) {
                             read(room, messages);
                         });
        QObject::connect(&m_subscriber, &Subscriber::lost, &m_loop,
                         [this](const QString &room, const Pass &pass) { close(room, pass); });
        // Any sooner, a spectator who is coming back would be told that their code is wrong.
        QObject::connect(&m_subscriber, &Subscriber::caughtUp, &m_loop, [this, &flags] {
            m_doorway.open();
            Narrator(flags.has("json")).listening(m_doorway.port());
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
    void open(const QString &room, const Pass &pass)
    {
        m_stands.open(room, m_maxSpectators, m_loop,
                      [this, room](const Message &remark) { m_subscriber.tell(room, remark); });
        m_doorway.allow(pass, [this, room](SocketHandle link, bool isCrowded) {
            m_stands.admit(room, std::move(link), isCrowded);
        });
    }

    void read(const QString &room, const std::vector<Message> &messages)
    {
        if (m_otherBuilds.contains(room))
            return;
        for (const Message &message : messages) {
            const auto *build = messageAs<Notice, Hello>(message);
            if (const auto difference =
                    build ? mismatch(*build, helloFor(build->contentHash)) : std::nullopt) {
                spdlog::warn("This edge cannot serve a room: {}", *difference);
                m_otherBuilds.insert(room);
                m_stands.read(
                    room, {{message, Notice(Goodbye{QT_TRANSLATE_NOOP(
                                         "Room", "this edge runs another build than the room")})}});
                return;
            }
        }
        m_stands.read(room, {messages});
    }

    void close(const QString &room, const Pass &pass)
    {
        m_doorway.revoke(pass.identity);
        m_stands.close(room, QT_TRANSLATE_NOOP("Room", "The connection to the host was lost"));
        m_otherBuilds.erase(room);
    }

    int m_maxSpectators;
    QEventLoop m_loop;
    Stands m_stands;
    Doorway m_doorway;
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

} // namespace hrd
