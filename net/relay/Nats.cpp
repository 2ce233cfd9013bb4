#include "net/relay/Nats.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <spdlog/spdlog.h>

#include <array>
#include <thread>

namespace hrd {

namespace {

constexpr auto streamName = "HRD";
/// A cluster that has just started needs a few seconds to choose its leaders.
constexpr std::chrono::seconds electionLimit{15};

QByteArray subjectOf(Nats::Subject subject, const QString &room)
{
    constexpr std::array prefixes{"hrd.log.", "hrd.live.", "hrd.stands."};
    return prefixes.at(std::size_t(subject)) + room.toUtf8();
}

QString withoutPasswords(QString text)
{
    static const QRegularExpression userInfo(R"((?<=//|^|,|')[^/,']*@)");
    return text.remove(userInfo);
}

/// libnats keeps each thread's last error as "(file:line): cause".
QString lastCause()
{
    static const QRegularExpression place(R"(^\(.*?\): )");
    return withoutPasswords(QString::fromUtf8(nats_GetLastError(nullptr)).remove(place));
}

void require(natsStatus status, const QString &what)
{
    if (status != NATS_OK)
        throw NatsError(QObject::tr("%1 cannot be used: %2.").arg(what, lastCause()), true);
}

void setSecrets(natsOptions *settings, const NatsOptions &options)
{
    if (!options.credentials.isEmpty())
        require(natsOptions_SetUserCredentialsFromFiles(
                    settings, options.credentials.toUtf8().constData(), nullptr),
                options.credentials);
    if (!options.authority.isEmpty())
        require(
            natsOptions_LoadCATrustedCertificates(settings, options.authority.toUtf8().constData()),
            options.authority);
    if (!options.certificate.isEmpty())
        require(natsOptions_LoadCertificatesChain(settings,
                                                  options.certificate.toUtf8().constData(),
                                                  options.key.toUtf8().constData()),
                options.certificate);
    natsOptions_SetSecure(settings, !options.authority.isEmpty() || !options.certificate.isEmpty()
                                        || options.urls.join(',').contains("tls://"));
}

void setRecovery(natsOptions *settings)
{
    // Left alone, libnats gives up after 60 tries, notices a dead link after minutes, and keeps
    // 8 MB of what was sent meanwhile. A buffer of 0 means that default too.
    natsOptions_SetMaxReconnect(settings, -1);
    natsOptions_SetReconnectWait(settings, 500);
    natsOptions_SetReconnectBufSize(settings, 1);
    natsOptions_SetPingInterval(settings, 2000);
    natsOptions_SetWriteDeadline(settings, 2 * Nats::patience.count());
    natsOptions_SetFailRequestsOnDisconnect(settings, true);
    natsOptions_SetErrorHandler(
        settings,
        [](natsConnection *, natsSubscription *, natsStatus status, void *) {
            spdlog::debug("NATS: {}", natsStatus_GetText(status));
        },
        nullptr);
}

natsConnection *connectTo(const NatsOptions &options)
{
    natsOptions *settings = nullptr;
    natsOptions_Create(&settings);
    const std::unique_ptr<natsOptions, void (*)(natsOptions *)> owner(settings,
                                                                      natsOptions_Destroy);

    QByteArrayList urls;
    std::vector<const char *> pointers;
    for (const QString &url : options.urls)
        pointers.push_back(urls.emplace_back(url.toUtf8()).constData());
    const QString where = withoutPasswords(options.urls.join(','));
    require(natsOptions_SetServers(settings, pointers.data(), int(pointers.size())), where);
    natsOptions_SetName(settings, "hrd");
    natsOptions_SetSendAsap(settings, true);
    setSecrets(settings, options);
    setRecovery(settings);

    natsConnection *connection = nullptr;
    if (const natsStatus status = natsConnection_Connect(&connection, settings); status != NATS_OK)
        throw NatsError(QObject::tr("Could not connect to NATS at %1: %2.").arg(where, lastCause()),
                        status == NATS_INVALID_ARG);
    return connection;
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

Inbox::Inbox(natsSubscription *subscription)
    : m_subscription(subscription, natsSubscription_Destroy)
{
}

std::optional<Inbox::Letter> Inbox::take()
{
    natsMsg *message = nullptr;
    if (!m_subscription || natsSubscription_NextMsg(&message, m_subscription.get(), 0) != NATS_OK)
        return std::nullopt;
    Letter letter{QString::fromUtf8(natsMsg_GetSubject(message)).section('.', -1),
                  QByteArray(natsMsg_GetData(message), natsMsg_GetDataLength(message))};
    if (jsMsgMetaData *about = nullptr; natsMsg_GetMetaData(&about, message) == NATS_OK) {
        letter.isOld = about->NumPending > 0;
        jsMsgMetaData_Destroy(about);
    }
    natsMsg_Destroy(message);
    return letter;
}

Nats::Nats(const NatsOptions &options)
    : m_connection(connectTo(options))
{
    jsOptions settings;
    jsOptions_Init(&settings);
    settings.Wait = patience.count();
    jsCtx *jetStream = nullptr;
    natsConnection_JetStream(&jetStream, m_connection.get(), &settings);
    m_jetStream.reset(jetStream);
    awaitJetStream();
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
                                .arg(streamName, lastCause()),
                            false);
        std::this_thread::sleep_for(patience / 4);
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

Inbox Nats::listen(Subject subject, const QString &room)
{
    natsSubscription *subscription = nullptr;
    natsConnection_SubscribeSync(&subscription, m_connection.get(),
                                 subjectOf(subject, room).constData());
    return Inbox(subscription);
}

std::optional<Inbox> Nats::readStream()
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
    return Inbox(subscription);
}

} // namespace hrd
