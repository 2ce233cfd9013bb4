#include "app/launcher/GatewayChoice.h"

namespace hrd::app {

GatewayChoice::GatewayChoice(PlayerStore &store, GatewayFlags flags)
    : m_store(store)
    , m_flags(std::move(flags))
{
    connect(&store, &PlayerStore::changed, this, &GatewayChoice::changed);
}

std::optional<GatewayOptions> GatewayChoice::options() const
{
    const Settings &settings = m_store.settings();
    const std::optional<GatewayAddress> saved =
        parseGateway(QString::fromStdString(settings.gateway)).gateway;
    const std::optional<GatewayAddress> address = m_flags.address ? m_flags.address : saved;
    if (!address)
        return std::nullopt;
    // The saved secret is sent to no gateway but the saved one.
    const bool usesSavedSecret = m_flags.hostSecret.isEmpty() && address == saved;
    return GatewayOptions{*address,
                          usesSavedSecret ? QString::fromStdString(settings.hostSecret)
                                          : m_flags.hostSecret,
                          m_flags.isPublic, !m_flags.noShortCode && !settings.noShortCode};
}

void GatewayChoice::choose(const std::optional<GatewayAddress> &address, const QString &hostSecret)
{
    m_flags.address.reset();
    m_flags.hostSecret.clear();
    m_store.editSettings([&](Settings &settings) {
        settings.gateway = address ? address->toString().toStdString() : std::string();
        settings.hostSecret = hostSecret.toStdString();
    });
    emit changed();
}

void GatewayChoice::setShortCodes(bool wanted)
{
    m_flags.noShortCode = false;
    m_store.editSettings([wanted](Settings &settings) { settings.noShortCode = !wanted; });
}

} // namespace hrd::app
