#pragma once

#include <QStringList>

#include <stdexcept>

namespace hrd::net {

/// What a NATS credentials file holds.
struct NatsCredentials
{
    QByteArray token;
    QByteArray seed;

    /// Both are empty unless the text holds both.
    [[nodiscard]] static NatsCredentials parse(const QString &text);
};

/// Where NATS is, and how to sign in to it.
struct NatsOptions
{
    /// Of one cluster. A user and password, or a token, may be in them.
    QStringList urls;
    NatsCredentials credentials;
    // Paths, each of which may be empty.
    QString authority;
    QString certificate;
    QString key;
};

/// NATS cannot be used. The text is a sentence that names the cause, and never a password.
class NatsError : public std::runtime_error
{
public:
    NatsError(const QString &sentence, bool isBadInput)
        : std::runtime_error(sentence.toStdString())
        , m_isBadInput(isBadInput)
    {
    }

    /// The options are at fault, and not the network.
    [[nodiscard]] bool isBadInput() const { return m_isBadInput; }

private:
    bool m_isBadInput;
};

} // namespace hrd::net
