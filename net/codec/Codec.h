#pragma once

#include "game/content/Looks.h"
#include "game/core/Ids.h"
#include "game/core/Units.h"
#include "net/Namespace.h"
#include "net/codec/Reader.h"
#include "net/protocol/Layout.h"

#include <QCborArray>
#include <QCborMap>

#include <concepts>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

// Writes and reads whatever has a layout.
namespace hrd::net {

enum class Form {
    Compact, ///< For the wire and for hashes: rows in place of objects, and whole numbers only
    Named,   ///< For files and JSON lines
};

template <typename T>
concept ListType = std::same_as<T, std::vector<typename T::value_type>>;

template <typename T>
concept OptionalType = std::same_as<T, std::optional<typename T::value_type>>;

template <typename T>
inline constexpr int scaleOf = 0;
template <int Scale>
inline constexpr int scaleOf<Fixed<Scale>> = Scale;

template <typename T>
[[nodiscard]] QCborValue written(const T &value, Form form);

template <Described T>
[[nodiscard]] QCborValue writtenRecord(const T &value, Form form)
{
    QCborArray row;
    QCborMap map;
    layout<T>.forEach([&](const auto &each) {
        const QCborValue entry = written(each.of(value), form);
        if (form == Form::Compact)
            row.append(entry);
        else if (!entry.isNull())
            map.insert(QLatin1String(each.name), entry);
    });
    return form == Form::Compact ? QCborValue(row) : QCborValue(map);
}

template <typename T>
QCborValue written(const T &value, Form form)
{
    if constexpr (Described<T>) {
        return writtenRecord(value, form);
    } else if constexpr (ListType<T>) {
        QCborArray list;
        for (const auto &element : value)
            list.append(written(element, form));
        return list;
    } else if constexpr (OptionalType<T>) {
        return value ? written(*value, form) : QCborValue(nullptr);
    } else if constexpr (Named<T>) {
        return form == Form::Compact ? QCborValue(int(value)) : QCborValue(nameOf(value));
    } else if constexpr (scaleOf<T> != 0) {
        return form == Form::Compact ? QCborValue(value.raw) : QCborValue(value.value());
    } else if constexpr (std::same_as<T, Colour>) {
        return QString::asprintf("#%06X", unsigned(value));
    } else if constexpr (std::same_as<T, Millis>) {
        return qint64(value.count());
    } else if constexpr (std::same_as<T, std::string>) {
        return QString::fromStdString(value);
    } else if constexpr (std::same_as<T, bool> || std::same_as<T, double>) {
        return value;
    } else {
        return qint64(value);
    }
}

template <typename T>
void readInto(T &value, const QCborValue &source, Form form, Reader &reader,
              const Limits &limits = {});

template <Described T>
void readRecord(T &value, const QCborValue &source, Form form, Reader &reader)
{
    static constexpr auto keys = std::apply(
        [](const auto &...each) { return std::array<const char *, sizeof...(each)>{each.name...}; },
        layout<T>.fields);
    const auto entries = reader.fields(source, keys);
    if (!entries)
        return;
    std::size_t index = 0;
    layout<T>.forEach([&](const auto &each) {
        const Reader::Step step(reader, each.name);
        const QCborValue &entry = (*entries)[index++];
        auto &member = each.of(value);
        if (!entry.isUndefined())
            readInto(member, entry, form, reader, each.limits);
        else if (each.limits.required && !OptionalType<std::remove_cvref_t<decltype(member)>>)
            reader.complain("this key is missing");
    });
}

template <typename T>
void readInto(T &value, const QCborValue &source, Form form, Reader &reader, const Limits &limits)
{
    if constexpr (Described<T>) {
        readRecord(value, source, form, reader);
    } else if constexpr (ListType<T>) {
        const QCborArray list = reader.list(source, limits);
        value.assign(std::size_t(list.size()), {});
        for (qsizetype index = 0; index < list.size(); ++index) {
            const Reader::Step step(reader, index, list.at(index));
            readInto(value[std::size_t(index)], list.at(index), form, reader, limits);
        }
    } else if constexpr (OptionalType<T>) {
        value.reset();
        if (!source.isNull())
            readInto(value.emplace(), source, form, reader, limits);
    } else if constexpr (Named<T>) {
        value = T(reader.choice(source, names<T>));
    } else if constexpr (scaleOf<T> != 0) {
        const double max = std::min(limits.max, 2e9 / scaleOf<T>);
        value = form == Form::Named
                    ? T::of(reader.number(source, limits.min, max))
                    : T{int(reader.wholeNumber(source, limits.min * scaleOf<T>, max * scaleOf<T>))};
    } else if constexpr (std::same_as<T, Colour>) {
        value = Colour(reader.colour(source));
    } else if constexpr (std::same_as<T, PlayerId>) {
        value = PlayerId(reader.wholeNumber(source, double(nobody), limits.max));
    } else if constexpr (std::same_as<T, std::string>) {
        value = reader.text(source, limits.maxBytes);
    } else if constexpr (std::same_as<T, bool>) {
        value = reader.flag(source);
    } else if constexpr (std::same_as<T, double>) {
        value = reader.number(source, limits.min, limits.max);
    } else {
        value = T(reader.wholeNumber(source, limits.min, limits.max));
    }
}

} // namespace hrd::net
