#pragma once

#include "net/protocol/Layout.h"

#include <QCborValue>
#include <QStringList>

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace hrd::net {

/// Reads single values out of a document, and words what is wrong with them and where.
class Reader
{
public:
    /// Names the place that is being read, for as long as it lives.
    class Step
    {
    public:
        Step(Reader &reader, const char *key);
        Step(Reader &reader, qsizetype index, const QCborValue &element);
        ~Step();
        Q_DISABLE_COPY_MOVE(Step)

    private:
        Reader &m_reader;
    };

    [[nodiscard]] bool flag(const QCborValue &value);
    [[nodiscard]] double number(const QCborValue &value, double min, double max);
    [[nodiscard]] qint64 wholeNumber(const QCborValue &value, double min, double max);
    [[nodiscard]] std::string text(const QCborValue &value, std::size_t maxBytes);
    [[nodiscard]] std::uint32_t colour(const QCborValue &value);
    [[nodiscard]] std::size_t choice(const QCborValue &value, std::span<const char *const> choices);
    [[nodiscard]] QCborArray list(const QCborValue &value, const Limits &limits);
    /// A record's values in the order of `keys`, undefined where absent; nothing if it is no
    /// record.
    [[nodiscard]] std::optional<std::vector<QCborValue>> fields(const QCborValue &value,
                                                                std::span<const char *const> keys);

    void complain(const QString &cause);

    /// Each as "place: cause".
    [[nodiscard]] const QStringList &problems() const { return m_problems; }

private:
    struct Place
    {
        const char *key = nullptr;
        qsizetype index = 0;
        QCborValue element;
    };

    std::vector<Place> m_places;
    QStringList m_problems;
};

} // namespace hrd::net
