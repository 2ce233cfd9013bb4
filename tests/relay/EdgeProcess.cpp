#include "tests/relay/EdgeProcess.h"

#include "net/tcp/Invite.h"
#include "tests/relay/Cluster.h"

namespace hrd::test {

QStringList serveOn(const QString &urls, const QStringList &more)
{
    return QStringList{"serve", "--bind",        "127.0.0.1", "--port",
                       "0",     "--invite-only", "--nats",    urls}
           + more;
}

EdgeProcess::EdgeProcess(const QString &urls, const QStringList &more)
    : m_port(freePort())
    , m_arguments(QStringList{"edge", "--bind", "127.0.0.1", "--port", QString::number(m_port),
                              "--nats", urls}
                  + more)
{
    start();
}

void EdgeProcess::start()
{
    m_process.emplace(m_arguments).await("listening");
}

QString EdgeProcess::through(const QString &invite) const
{
    return Invite{"127.0.0.1", m_port, parseInvite(invite).invite.value().code}.toString();
}

} // namespace hrd::test
