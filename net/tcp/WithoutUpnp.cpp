// Takes the place of UpnpRouter.cpp when HRD_UPNP is off.

#include "net/tcp/Router.h"

namespace hrd::net {

bool hasUpnp()
{
    return false;
}

std::unique_ptr<Router> findUpnpRouter(const QHostAddress & /*bind*/)
{
    return nullptr;
}

} // namespace hrd::net
