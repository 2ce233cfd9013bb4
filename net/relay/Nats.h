#pragma once

#include "net/relay/NatsOptions.h"

#include <QDeadlineTimer>

#include <nats/nats.h>

#include <chrono>
#include <memory>
#include <optional>

namespace hrd::net {

/// A NATS subscription, whose messages wait until they are taken.
class Subscription
{
public:
    /// One message received from NATS.
    struct Delivery
    {
        /// The last token of its subject.
        QString room;
        QByteArray bytes;
        /// The stream holds later messages.
        bool isOld = false;
    };

    Subscription() = default;
    explicit Subscription(natsSubscription *subscription);

    /// Never waits.
    [[nodiscard]] std::optional<Delivery> take();

private:
    std::shared_ptr<natsSubscription> m_subscription;
};

/// A connection to NATS, and the game's stream there.
/// Any call may block for `requestTimeout`, so use it on a thread of its own.
class Nats
{
public:
    static constexpr std::chrono::milliseconds requestTimeout{1000};
    static constexpr std::chrono::seconds retention{60};

    /// The kinds of subject. Each subject ends with the room's id.
    enum class Subject {
        Log,      ///< Events and snapshots, which JetStream keeps
        Live,     ///< Poses, chat and cheers, which nobody needs later
        Audience, ///< From edges back to the room
    };

    /// Throws NatsError if no server takes the connection, or JetStream does not answer in time.
    explicit Nats(NatsOptions options);

    [[nodiscard]] bool isConnected() const;
    /// libnats reconnects by itself, but closes the connection for good after some errors, such as
    /// a password that is refused twice. This then dials again, at most once a second. After true,
    /// every Subscription has to be made again.
    [[nodiscard]] bool reopenIfClosed();
    /// Makes the stream if it is missing, as after a cluster has lost its disks.
    [[nodiscard]] bool ensureStream();
    /// False too if JetStream does not answer.
    [[nodiscard]] bool isStreamEmpty();

    /// Returns true once the stream has stored the message. After false, it may or may not be
    /// stored.
    [[nodiscard]] bool store(const QString &room, const QByteArray &bytes);
    /// Publishes with no acknowledgement, so the message may be lost.
    void send(Subject subject, const QString &room, const QByteArray &bytes);

    /// It outlasts a reconnect, but not reopenIfClosed(). `room` may be "*".
    [[nodiscard]] Subscription subscribe(Subject subject, const QString &room);
    /// Delivers the stream from its start, and then new messages. After a fault it may stop for
    /// good, with no error.
    [[nodiscard]] std::optional<Subscription> readStream();

private:
    /// The deleter of libnats's handles.
    struct Destroy
    {
        void operator()(natsConnection *connection) const { natsConnection_Destroy(connection); }
        void operator()(jsCtx *jetStream) const { jsCtx_Destroy(jetStream); }
    };

    void connect();
    void awaitJetStream();

    NatsOptions m_options;
    std::unique_ptr<natsConnection, Destroy> m_connection;
    std::unique_ptr<jsCtx, Destroy> m_jetStream;
    QDeadlineTimer m_nextReopening;
};

} // namespace hrd::net
