#include "app/cli/GatewayQuestions.h"

#include "net/gatewayclient/GatewayQuery.h"
#include "net/tcp/GatewayWords.h"

#include <QEventLoop>

namespace hrd::app {

gateway::Reply askGateway(const GatewayAddress &address, const gateway::Request &request)
{
    QEventLoop loop;
    const GatewayQuery query({address}, request);
    std::optional<gateway::Reply> answer;
    QString problem;
    QObject::connect(&query, &GatewayQuery::answered, [&](const gateway::Reply &reply) {
        answer = reply;
        loop.quit();
    });
    QObject::connect(&query, &GatewayQuery::failed, [&](const QString &reason) {
        problem = reason;
        loop.quit();
    });
    loop.exec();
    if (!answer)
        throw GatewayError(problem.toStdString());
    return *answer;
}

Invite inviteOperand(const Flags &flags)
{
    if (flags.operands().isEmpty())
        throw UsageError("An invite is needed, such as hrd://ADDRESS:PORT/CODE.");
    const QString typed = flags.operands().first();
    const std::optional<ParsedShortCode> shortCode = parseShortCode(typed);
    if (!shortCode) {
        const ParsedInvite parsed = parseInvite(typed);
        if (!parsed.invite)
            throw UsageError(parsed.problem);
        return *parsed.invite;
    }
    if (shortCode->code.isEmpty())
        throw UsageError(shortCode->problem);
    const std::optional<GatewayAddress> address = flags.gateway();
    if (!address)
        throw UsageError(
            "That is not an invite. As a short code it needs --gateway ADDRESS, or HRD_GATEWAY.");
    const std::optional<Invite> invite =
        inviteIn(askGateway(*address, gateway::LookUp{shortCode->code.toStdString()}), *address);
    if (!invite)
        throw GatewayError(explain(gateway::Cause::UnknownCode).toStdString());
    return *invite;
}

} // namespace hrd::app
