#include "app/views/Redaction.h"

#include "app/views/Words.h"

#include <QRegularExpression>

namespace hrd::app {

QString withoutAddresses(QString sentence)
{
    // An invite; anything with a port; IPv6; IPv4.
    static const QRegularExpression address(
        R"(hrd://\S+|[^\s(]+:\d{1,5}\b|[\da-f]*:[\da-f]*:[\da-f:.]*|\b\d+(\.\d+){3}\b)",
        QRegularExpression::CaseInsensitiveOption);
    return sentence.replace(address, Words::tr("(hidden)"));
}

QString redacted(const QString &sentence, const Settings &settings)
{
    return settings.stream.streamerMode ? withoutAddresses(sentence) : sentence;
}

} // namespace hrd::app
