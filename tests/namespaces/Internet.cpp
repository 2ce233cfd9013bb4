#include "tests/namespaces/Internet.h"

namespace hrd::test {
namespace {

/// Gives each connection an outside port at random, and lets in only the answers.
void makeStrictRouter(const QString &router, const QString &outside)
{
    shell(QString("ip netns exec %1 sysctl -q net.ipv4.ip_forward=1; ip netns exec %1 nft '"
                  "add table ip nat;"
                  "add chain ip nat out { type nat hook postrouting priority 100; };"
                  "add rule ip nat out oifname %2 masquerade fully-random;"
                  "add chain ip nat in { type filter hook prerouting priority 0; };"
                  "add rule ip nat in iifname %2 ct state new drop'")
              .arg(router, outside));
}

} // namespace

Internet::Internet()
{
    m_hosts.plug("cloud", "wan", cloudAddress + "/24");
}

QString Internet::addHome(const QString &computer, int routers)
{
    const QString publicAddress = QString("203.0.113.%1").arg(100 + ++m_homes);
    QString network = "wan";
    QString address = publicAddress;
    QString nextHop;
    const auto attach = [&](const QString &host) {
        m_hosts.plug(host, network, address + "/24");
        if (!nextHop.isEmpty())
            shell(QString("ip -n %1 route add default via %2").arg(host, nextHop));
    };
    for (int depth = routers; depth > 0; --depth) {
        const QString router = computer + "-r" + QString::number(depth);
        attach(router);
        const QString outside = std::exchange(network, computer + QString::number(depth));
        nextHop = QString("192.168.%1.1").arg(depth);
        address = QString("192.168.%1.2").arg(depth);
        m_hosts.plug(router, network, nextHop + "/24");
        makeStrictRouter(router, outside);
    }
    attach(computer);
    return publicAddress;
}

void Internet::addHousemate(const QString &computer, const QString &housemate)
{
    m_hosts.plug(housemate, computer + "1", "192.168.1.3/24");
    shell(QString("ip -n %1 route add default via 192.168.1.1").arg(housemate));
}

} // namespace hrd::test
