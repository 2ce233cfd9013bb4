#pragma once

#include "net/relay/NatsOptions.h"

#include <nats/nats.h>

#include <chrono>
#include <memory>
#include <optional>

namespace hrd::net {

/// Messages that have come for a subject, and wait to be taken.
class Inbox
{
public:
    struct Letter
    {
        /// The last word of its subject.
        QString room;
        QByteArray bytes;
        /// The stream holds later ones.
        bool isOld = false;
    };

    Inbox() = default;
    explicit Inbox(natsSubscription *subscription);

    /// Never waits.
    [[nodiscard]] std::optional<Letter> take();

private:
    std::shared_ptr<natsSubscription> m_subscription;
};

/// A connection to NATS, and the game's stream there.
/// Any call may block for `patience`, so use it on a thread that nobody waits for.
class Nats
{
public:
    static constexpr std::chrono::milliseconds patience{1000};
    static constexpr std::chrono::seconds retention{60};

    /// What is sent under each of these has the room's id as its last word.
    enum class Subject {
        Log,    ///< Events and snapshots, which JetStream keeps
        Live,   ///< Poses, chat and cheers, which nobody needs later
        Stands, ///< From edges back to the room
    };

    /// Throws NatsError if no server takes the connection, or JetStream does not answer in time.
    explicit Nats(NatsOptions options);

    [[nodiscard]] bool isConnected() const;
    /// Makes the stream if it is missing, as after a cluster has lost its disks.
    [[nodiscard]] bool ensureStream();
    /// False too if JetStream does not answer.
    [[nodiscard]] bool isStreamEmpty();

    /// True once the stream has it. After false it may still have it.
    [[nodiscard]] bool store(const QString &room, const QByteArray &bytes);
    /// It may be lost.
    void send(Subject subject, const QString &room, const QByteArray &bytes);

    /// A subscription, which outlasts a reconnect. `room` may be "*".
    [[nodiscard]] Inbox listen(Subject subject, const QString &room);
    /// All that the stream holds, and then what comes. It may fall silent for good after a fault.
    [[nodiscard]] std::optional<Inbox> readStream();

private:
    struct Destroy
    {
        void operator()(natsConnection *connection) const { natsConnection_Destroy(connection); }
        void operator()(jsCtx *jetStream) const { jsCtx_Destroy(jetStream); }
    };

    void awaitJetStream();

    NatsOptions m_options;
    std::unique_ptr<natsConnection, Destroy> m_connection;
    std::unique_ptr<jsCtx, Destroy> m_jetStream;
};

} // namespace hrd::net
