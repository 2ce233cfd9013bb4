#include "net/relay/Connecting.h"

#include <QObject>
#include <QRegularExpression>

#include <spdlog/spdlog.h>

#include <cstdlib>
#include <utility>

namespace hrd::net {

namespace {

QString withoutPasswords(QString text)
{
    static const QRegularExpression userInfo(R"((^|,|')(\w+://)?[^,']*@)");
    return text.replace(userInfo, "\\1\\2");
}

void require(natsStatus status, const QString &what)
{
    if (status != NATS_OK)
        throw NatsError(QObject::tr("%1 cannot be used: %2.").arg(what, lastNatsCause()), true);
}

/// Set when this thread has given up a connection to get another challenge.
thread_local bool wantsAnotherChallenge = false;

/// libnats 3.4 omits a signature whose first byte is zero, and the server then refuses the
/// connection. So this fails in that case, to get another challenge.
natsStatus sign(char ** /*problem*/, unsigned char **signature, int *length, const char *challenge,
                void *credentials)
{
    const natsStatus status =
        nats_Sign(static_cast<NatsCredentials *>(credentials)->seed.constData(), challenge,
                  signature, length);
    if (status != NATS_OK || **signature != 0)
        return status;
    std::free(std::exchange(*signature, nullptr));
    wantsAnotherChallenge = true;
    return NATS_ERR;
}

/// libnats can read the file itself, but not one whose lines end in CRLF.
void setCredentials(natsOptions *settings, NatsCredentials &credentials)
{
    natsOptions_SetUserCredentialsCallbacks(
        settings,
        [](char **token, char ** /*problem*/, void *held) {
            *token = strdup(static_cast<NatsCredentials *>(held)->token.constData());
            return NATS_OK;
        },
        &credentials, sign, &credentials);
}

void setTls(natsOptions *settings, const NatsOptions &options)
{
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
    natsOptions_SetWriteDeadline(settings, 2000);
    natsOptions_SetFailRequestsOnDisconnect(settings, true);
    natsOptions_SetErrorHandler(
        settings,
        [](natsConnection *, natsSubscription *, natsStatus status, void *) {
            spdlog::debug("NATS: {}", natsStatus_GetText(status));
        },
        nullptr);
}

} // namespace

/// libnats keeps each thread's last error as "(file:line): cause".
QString lastNatsCause()
{
    static const QRegularExpression place(R"(^\(.*?\): )");
    return withoutPasswords(QString::fromUtf8(nats_GetLastError(nullptr)).remove(place));
}

natsConnection *connectToNats(NatsOptions &options)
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
    if (!options.credentials.token.isEmpty())
        setCredentials(settings, options.credentials);
    setTls(settings, options);
    setRecovery(settings);

    natsConnection *connection = nullptr;
    natsStatus status = natsConnection_Connect(&connection, settings);
    while (std::exchange(wantsAnotherChallenge, false) && status != NATS_OK)
        status = natsConnection_Connect(&connection, settings);
    if (status != NATS_OK)
        throw NatsError(
            QObject::tr("Could not connect to NATS at %1: %2.").arg(where, lastNatsCause()),
            status == NATS_INVALID_ARG);
    return connection;
}

} // namespace hrd::net
