#pragma once

#include <QObject>

#include <memory>

namespace hrd::net {

/// Carries whole frames to one other end, in order, until it closes. Each transport
/// implements it.
class Link : public QObject
{
    Q_OBJECT

public:
    enum class Fault {
        Broken,     ///< Dialling again may help
        Refused,    ///< The same, but the machine answered that nothing listens on the port
        HostAbsent, ///< The same, but a gateway answered that the room has no host at present
        WrongCode,
        Incompatible, ///< The other end is another build, or something else altogether
    };

    [[nodiscard]] static bool isFinal(Fault fault) { return fault >= Fault::WrongCode; }

    virtual void send(const QByteArray &frame) = 0;
    /// Bytes that the other end has yet to take.
    [[nodiscard]] virtual qint64 backlog() const { return 0; }
    /// Bytes that the network has carried both ways, encryption included.
    [[nodiscard]] virtual qint64 traffic() const { return 0; }
    /// The other end's address; empty inside this process.
    [[nodiscard]] virtual QString origin() const { return {}; }

    /// Delivers what was sent, then closes and deletes the link. No signal comes after this.
    virtual void hangUp() = 0;

signals:
    void opened();
    void received(const QByteArray &frame);
    /// `reason` is a sentence for a player.
    void closed(const QString &reason, hrd::net::Link::Fault fault);
};

/// The deleter of a LinkHandle.
struct HangUp
{
    void operator()(Link *link) const { link->hangUp(); }
};

using LinkHandle = std::unique_ptr<Link, HangUp>;

} // namespace hrd::net
