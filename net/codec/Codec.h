#pragma once

#include "game/content/Looks.h"
#include "game/core/Ids.h"
#include "game/core/Units.h"
#include "net/codec/Reader.h"

#include <algorithm>
#include <array>
#include <cstdio>

// Writes and reads any struct that has a layout.

namespace hrd::net {

enum class Form {
    Compact, ///< For the wire: a record is a list, and enums and decimals are whole numbers
    Named,   ///< For files and JSON lines
    /// Compact, but an `orDefault` field goes in with its name, and only if it differs from its
    /// default. So adding such a field changes the hash of nothing that was stored without it.
    Hashed,
};

template <typename T>
concept ListType = std::same_as<T, std::vector<typename T::value_type>>;
template <typename T>
concept OptionalType = std::same_as<T, std::optional<typename T::value_type>>;

template <typename T>
inline constexpr int scaleOf = 0;
template <int Scale, typename Raw>
inline constexpr int scaleOf<Fixed<Scale, Raw>> = Scale;

template <typename T>
[[nodiscard]] Json written(const T &value, Form form);

template <Described T>
[[nodiscard]] Json writtenRecord(const T &value, Form form)
{
    [[maybe_unused]] static const T defaults{};
    Json record = form == Form::Named ? Json::object() : Json::array();
    layout<T>.forEach([&](const auto &each) {
        Json entry = written(each.of(value), form);
        if (form == Form::Named) {
            if (!entry.is_null())
                record[each.name] = std::move(entry);
        } else if (form == Form::Compact || each.limits.required) {
            record.push_back(std::move(entry));
        } else if (entry != written(each.of(defaults), form)) {
            record.push_back(each.name);
            record.push_back(std::move(entry));
        }
    });
    return record;
}

template <typename T>
Json written(const T &value, Form form)
{
    if constexpr (Described<T>) {
        return writtenRecord(value, form);
    } else if constexpr (ListType<T>) {
        Json list = Json::array();
        for (const auto &element : value)
            list.push_back(written(element, form));
        return list;
    } else if constexpr (OptionalType<T>) {
        return value ? written(*value, form) : Json();
    } else if constexpr (Named<T>) {
        return form == Form::Named ? Json(nameOf(value)) : Json(int(value));
    } else if constexpr (scaleOf<T> != 0) {
        return form == Form::Named ? Json(value.value()) : Json(value.raw);
    } else if constexpr (std::same_as<T, Colour>) {
        std::array<char, 12> text{};
        std::snprintf(text.data(), text.size(), "#%06X", unsigned(value));
        return text.data();
    } else if constexpr (std::same_as<T, Millis>) {
        return std::int64_t(value.count());
    } else if constexpr (std::same_as<T, std::string> || std::same_as<T, bool>
                         || std::same_as<T, double>) {
        return value;
    } else {
        return std::int64_t(value);
    }
}

template <typename T>
void readInto(T &value, const Json &source, Form form, Reader &reader, const Limits &limits = {});

template <Described T>
void readRecord(T &value, const Json &source, Form form, Reader &reader)
{
    static constexpr auto keys = [] {
        std::array<const char *, layout<T>.fieldCount> all{};
        auto next = all.begin();
        layout<T>.forEach([&](const auto &each) { *next++ = each.name; });
        return all;
    }();
    std::array<const Json *, keys.size()> entries{};
    if (!reader.fields(source, keys, entries))
        return;

    [[maybe_unused]] static const T defaults{};
    [[maybe_unused]] std::size_t index = 0;
    layout<T>.forEach([&](const auto &each) {
        const Reader::Step step(reader, each.name);
        const Json *entry = entries[index++];
        auto &member = each.of(value);
        const bool mayBeAbsent =
            !each.limits.required || OptionalType<std::remove_cvref_t<decltype(member)>>;
        const std::size_t failures = reader.failures();
        if (entry)
            readInto(member, *entry, form, reader, each.limits);
        else if (!mayBeAbsent)
            reader.addProblem("this key is missing");
        if (mayBeAbsent && reader.dropIfFailedSince(failures))
            member = each.of(defaults);
    });
}

template <ListType T>
void readList(T &list, const Json &source, Form form, Reader &reader, const Limits &limits)
{
    const std::span<const Json> elements = reader.list(source, limits);
    list.clear();
    list.reserve(elements.size());
    for (std::size_t index = 0; index < elements.size(); ++index) {
        const Reader::Step step(reader, index, elements[index]);
        const std::size_t failures = reader.failures();
        readInto(list.emplace_back(), elements[index], form, reader, limits);
        if (reader.dropIfFailedSince(failures))
            list.pop_back();
    }
}

template <typename T>
void readInto(T &value, const Json &source, Form form, Reader &reader, const Limits &limits)
{
    if constexpr (Described<T>) {
        readRecord(value, source, form, reader);
    } else if constexpr (ListType<T>) {
        readList(value, source, form, reader, limits);
    } else if constexpr (OptionalType<T>) {
        value.reset();
        if (!source.is_null())
            readInto(value.emplace(), source, form, reader, limits);
    } else if constexpr (Named<T>) {
        value = T(reader.choice(source, names<T>));
    } else if constexpr (scaleOf<T> != 0) {
        using Raw = decltype(value.raw);
        const double max = std::min(limits.max, (sizeof(Raw) > 4 ? 9e15 : 2e9) / scaleOf<T>);
        value = form == Form::Named
                    ? T::of(reader.number(source, limits.min, max))
                    : T{Raw(reader.wholeNumber(source, limits.min * scaleOf<T>, max * scaleOf<T>))};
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
