#include "net/relay/Nats.h"

#include "net/relay/Connecting.h"

#include <QDeadlineTimer>
#include <QObject>

#include <spdlog/spdlog.h>

#include <array>
#include <thread>

namespace hrd::net {

namespace {

constexpr auto streamName = "HRD";
/// A cluster that has just started needs a few seconds to choose its leaders. It may then refuse
/// to place a stream for over 15 s. Its nodes report their status up to 30 s apart.
constexpr std::chrono::seconds electionLimit{45};
constexpr std::chrono::milliseconds reopeningPause{1000};

QByteArray subjectOf(Nats::Subject subject, const QString &room)
{
    // Operators grant permissions on these names, so they never change.
    constexpr std::array prefixes{"hrd.log.", "hrd.live.", "hrd.stands."};
    return prefixes.at(std::size_t(subject)) + room.toUtf8();
}

natsStatus countStored(jsCtx *jetStream, std::uint64_t &count)
{
    jsStreamInfo *info = nullptr;
    const natsStatus status = js_GetStreamInfo(&info, jetStream, streamName, nullptr, nullptr);
    count = info ? info->State.Msgs : 0;
    jsStreamInfo_Destroy(info);
    return status;
}

} // namespace

Subscription::Subscription(natsSubscription *subscription)
    : m_subscription(subscription, natsSubscription_Destroy)
{
}

std::optional<Subscription::Delivery> Subscription::take()
{
    natsMsg *message = nullptr;
    if (!m_subscription || natsSubscription_NextMsg(&message, m_subscription.get(), 0) != NATS_OK)
        return std::nullopt;
    Delivery delivery{QString::fromUtf8(natsMsg_GetSubject(message)).section('.', -1),
                      QByteArray(natsMsg_GetData(message), natsMsg_GetDataLength(message))};
    if (jsMsgMetaData *about = nullptr; natsMsg_GetMetaData(&about, message) == NATS_OK) {
        delivery.isOld = about->NumPending > 0;
        jsMsgMetaData_Destroy(about);
    }
    natsMsg_Destroy(message);
    return delivery;
}

Nats::Nats(NatsOptions options)
    : m_options(std::move(options))
{
    connect();
    awaitJetStream();
}

void Nats::connect()
{
    m_connection.reset(connectToNats(m_options));
    jsOptions settings;
    jsOptions_Init(&settings);
    settings.Wait = requestTimeout.count();
    jsCtx *jetStream = nullptr;
    natsConnection_JetStream(&jetStream, m_connection.get(), &settings);
    m_jetStream.reset(jetStream);
}

bool Nats::reopenIfClosed()
{
    if (!natsConnection_IsClosed(m_connection.get()) || !m_nextReopening.hasExpired())
        return false;
    try {
        connect();
        return true;
    } catch (const NatsError &error) {
        spdlog::debug("{}", error.what());
        m_nextReopening.setRemainingTime(reopeningPause);
        return false;
    }
}

void Nats::awaitJetStream()
{
    for (const QDeadlineTimer deadline(electionLimit); !ensureStream();) {
        natsStatus status = NATS_OK;
        nats_GetLastError(&status);
        if (status == NATS_NO_RESPONDERS)
            throw NatsError(QObject::tr("That NATS server has no JetStream: start it with -js."),
                            false);
        if (deadline.hasExpired())
            throw NatsError(QObject::tr("JetStream has not made the stream %1: %2.")
                                .arg(streamName, lastNatsCause()),
                            false);
        std::this_thread::sleep_for(requestTimeout / 4);
    }
}

bool Nats::isConnected() const
{
    return natsConnection_Status(m_connection.get()) == NATS_CONN_STATUS_CONNECTED;
}

bool Nats::ensureStream()
{
    std::uint64_t count = 0;
    if (const natsStatus found = countStored(m_jetStream.get(), count); found != NATS_NOT_FOUND)
        return found == NATS_OK;

    const QByteArray everyRoom = subjectOf(Subject::Log, "*");
    const char *subjects = everyRoom.constData();
    jsStreamConfig stream;
    jsStreamConfig_Init(&stream);
    stream.Name = streamName;
    stream.Subjects = &subjects;
    stream.SubjectsLen = 1;
    stream.MaxAge = std::chrono::nanoseconds(retention).count();
    stream.Replicas = 3;
    jsErrCode why{};
    natsStatus made = js_AddStream(nullptr, m_jetStream.get(), &stream, nullptr, &why);
    if (why == JSStreamReplicasNotSupportedErr) {
        stream.Replicas = 1;
        made = js_AddStream(nullptr, m_jetStream.get(), &stream, nullptr, nullptr);
    }
    return made == NATS_OK;
}

bool Nats::isStreamEmpty()
{
    std::uint64_t count = 0;
    return countStored(m_jetStream.get(), count) == NATS_OK && count == 0;
}

bool Nats::store(const QString &room, const QByteArray &bytes)
{
    return isConnected()
           && js_Publish(nullptr, m_jetStream.get(), subjectOf(Subject::Log, room).constData(),
                         bytes.constData(), int(bytes.size()), nullptr, nullptr)
                  == NATS_OK;
}

void Nats::send(Subject subject, const QString &room, const QByteArray &bytes)
{
    if (isConnected())
        natsConnection_Publish(m_connection.get(), subjectOf(subject, room).constData(),
                               bytes.constData(), int(bytes.size()));
}

Subscription Nats::subscribe(Subject subject, const QString &room)
{
    natsSubscription *subscription = nullptr;
    natsConnection_SubscribeSync(&subscription, m_connection.get(),
                                 subjectOf(subject, room).constData());
    return Subscription(subscription);
}

std::optional<Subscription> Nats::readStream()
{
    jsSubOptions consumer;
    jsSubOptions_Init(&consumer);
    consumer.Stream = streamName;
    consumer.Ordered = true;
    natsSubscription *subscription = nullptr;
    if (js_SubscribeSync(&subscription, m_jetStream.get(), subjectOf(Subject::Log, "*").constData(),
                         nullptr, &consumer, nullptr)
        != NATS_OK)
        return std::nullopt;
    return Subscription(subscription);
}

} // namespace hrd::net
