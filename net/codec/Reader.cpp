#include "net/codec/Reader.h"

#include "net/codec/Cbor.h"

#include <QCborArray>
#include <QCborMap>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace hrd::net {

namespace {

constexpr qsizetype maxProblems = 200;

QString quoted(const QCborValue &value)
{
    if (value.isArray())
        return "a list";
    return value.isMap() ? "an object" : value.toDiagnosticNotation().left(60);
}

QString joined(std::span<const char *const> words)
{
    return QStringList(words.begin(), words.end()).join(", ");
}

} // namespace

Reader::Step::Step(Reader &reader, const char *key)
    : m_reader(reader)
{
    m_reader.m_places.push_back({.key = key});
}

Reader::Step::Step(Reader &reader, qsizetype index, const QCborValue &element)
    : m_reader(reader)
{
    m_reader.m_places.push_back({.index = index, .element = element});
}

Reader::Step::~Step()
{
    m_reader.m_places.pop_back();
}

bool Reader::flag(const QCborValue &value)
{
    if (!value.isBool())
        complain("expected true or false, not " + quoted(value));
    return value.toBool();
}

double Reader::number(const QCborValue &value, double min, double max)
{
    if (!value.isDouble() && !value.isInteger()) {
        complain("expected a number, not " + quoted(value));
        return min;
    }
    const double found = value.toDouble();
    if (std::isnan(found) || found < min || found > max) {
        complain(QString("%1 is not between %2 and %3")
                     .arg(quoted(value))
                     .arg(min, 0, 'g', 12)
                     .arg(max, 0, 'g', 12));
        return min;
    }
    return found;
}

qint64 Reader::wholeNumber(const QCborValue &value, double min, double max)
{
    const double found = number(value, min, max);
    if (found != std::floor(found))
        complain("expected a whole number, not " + quoted(value));
    return qint64(found);
}

std::string Reader::text(const QCborValue &value, std::size_t maxBytes)
{
    std::string found = value.toString().toStdString();
    if (!value.isString())
        complain("expected text in quotes, not " + quoted(value));
    else if (found.size() > maxBytes)
        complain(QString("the text is longer than %1 bytes").arg(maxBytes));
    return found;
}

std::uint32_t Reader::colour(const QCborValue &value)
{
    static const QRegularExpression form("\\A#[0-9A-Fa-f]{6}\\z");
    if (!form.match(value.toString()).hasMatch())
        complain("expected a colour such as \"#FFC53D\", not " + quoted(value));
    return value.toString().mid(1).toUInt(nullptr, 16);
}

std::size_t Reader::choice(const QCborValue &value, std::span<const char *const> choices)
{
    for (std::size_t index = 0; index < choices.size(); ++index) {
        if (value.isString() ? value.toString() == choices[index]
                             : integerOr(value, -1) == qint64(index))
            return index;
    }
    complain(quoted(value) + " is not one of " + joined(choices));
    return 0;
}

QCborArray Reader::list(const QCborValue &value, const Limits &limits)
{
    const QCborArray found = value.toArray();
    const auto count = std::size_t(found.size());
    if (!value.isArray())
        complain("expected a list, not " + quoted(value));
    else if (count < limits.minCount || count > limits.maxCount)
        complain(QString("the list holds %1 entries, but takes from %2 to %3")
                     .arg(count)
                     .arg(limits.minCount)
                     .arg(limits.maxCount));
    else
        return found;
    return {};
}

std::optional<std::vector<QCborValue>> Reader::fields(const QCborValue &value,
                                                      std::span<const char *const> keys)
{
    std::vector<QCborValue> values(keys.size());
    if (const QCborArray row = value.toArray();
        value.isArray() && std::size_t(row.size()) <= keys.size()) {
        std::copy(row.cbegin(), row.cend(), values.begin());
        return values;
    }
    if (!value.isMap()) {
        complain("expected an object, not " + quoted(value));
        return std::nullopt;
    }
    const QCborMap map = value.toMap();
    for (const auto &[key, entry] : map) {
        const auto known = std::ranges::find(keys, key.toString());
        if (known == keys.end())
            complain("unknown key " + quoted(key) + "; the keys here are " + joined(keys));
        else
            values[std::size_t(known - keys.begin())] = entry;
    }
    return values;
}

void Reader::complain(const QString &cause)
{
    if (m_problems.size() >= maxProblems)
        return;
    QString path;
    for (const Place &place : m_places) {
        if (place.key)
            path += (path.isEmpty() ? "" : ".") + QString(place.key);
        else
            path +=
                '['
                + place.element[QLatin1String("id")].toString(QString::number(place.index)).left(64)
                + ']';
    }
    m_problems.append(path.isEmpty() ? cause : path + ": " + cause);
}

} // namespace hrd::net
