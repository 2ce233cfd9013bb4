#include "app/launcher/RoomFinder.h"

#include "net/tcp/GatewayWords.h"

namespace hrd::app {

RoomFinder::RoomFinder(Hello build)
    : m_quickPlay{std::move(build)}
{
}

void RoomFinder::lookUp(const GatewayOptions &gateway, const QString &shortCode)
{
    ask(gateway, gateway::LookUp{shortCode.toStdString()});
}

void RoomFinder::quickPlay(const GatewayOptions &gateway)
{
    ask(gateway, m_quickPlay);
}

void RoomFinder::cancel()
{
    if (GatewayQuery *query = std::exchange(m_query, nullptr)) {
        query->disconnect(this);
        query->deleteLater();
    }
}

void RoomFinder::ask(const GatewayOptions &gateway, const gateway::Request &request)
{
    cancel();
    m_query = new GatewayQuery(gateway, request);
    m_query->setParent(this);
    connect(m_query, &GatewayQuery::failed, this, [this](const QString &reason) {
        cancel();
        emit failed(reason);
    });
    const bool isQuickPlay = std::holds_alternative<gateway::QuickPlay>(request);
    connect(m_query, &GatewayQuery::answered, this,
            [this, isQuickPlay, address = gateway.address](const gateway::Reply &reply) {
                cancel();
                const std::optional<Invite> invite = inviteIn(reply, address);
                if (std::vector<std::string> &avoid = m_quickPlay.avoid; invite && isQuickPlay) {
                    avoid.insert(avoid.begin(), invite->code.toStdString());
                    avoid.resize(std::min(avoid.size(), gateway::maxAvoidedRooms));
                }
                if (invite)
                    emit found(*invite);
                else if (isQuickPlay)
                    emit foundNone();
                else
                    emit failed(explain(gateway::Cause::UnknownCode));
            });
}

} // namespace hrd::app
