#pragma once

#include "tests/namespaces/Hosts.h"

namespace hrd::test {

/// A public machine named "cloud", and homes that reach it through routers of their own.
class Internet
{
public:
    static inline const QString cloudAddress = "203.0.113.1";

    Internet();

    /// Adds a computer behind that many strict NATs in a row. Returns its home's public address.
    QString addHome(const QString &computer, int routers = 1);
    /// Adds a second computer to the home of the first.
    void addHousemate(const QString &computer, const QString &housemate);

private:
    Hosts m_hosts;
    int m_homes = 0;
};

} // namespace hrd::test
