#include "net/relay/NatsOptions.h"

#include <QRegularExpression>

namespace hrd::net {

NatsCredentials NatsCredentials::parse(const QString &text)
{
    static const QRegularExpression tokenForm(R"(BEGIN NATS USER JWT-+\s+(\S+))");
    static const QRegularExpression seedForm(R"(BEGIN USER NKEY SEED-+\s+(\S+))");
    const QByteArray token = tokenForm.match(text).captured(1).toLatin1();
    const QByteArray seed = seedForm.match(text).captured(1).toLatin1();
    if (token.isEmpty() || seed.isEmpty())
        return {};
    return {token, seed};
}

} // namespace hrd::net
