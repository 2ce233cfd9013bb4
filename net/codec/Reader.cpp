#include "net/codec/Reader.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace hrd::net {

namespace {

constexpr std::size_t maxProblems = 200;
constexpr std::size_t maxQuotedBytes = 60;

std::string spelt(const Json &value)
{
    if (value.is_structured())
        return value.is_array() ? "a list" : "an object";
    if (value.is_binary())
        return "bytes";
    if (value.is_number_float() && !std::isfinite(value.get<double>()))
        return std::isnan(value.get<double>()) ? "nan" : "infinity";
    if (value.is_string())
        return toJsonText(value.get_ref<const std::string &>().substr(0, maxQuotedBytes));
    return toJsonText(value);
}

std::string joined(std::span<const char *const> words)
{
    std::string list;
    for (const char *word : words)
        list += (list.empty() ? "" : ", ") + std::string(word);
    return list;
}

/// The library's CBOR parser does not check this. Its writer can skip or replace a bad byte, and
/// the two results differ only if there is one.
bool isUtf8(const Json &text)
{
    const auto isAscii = [](char byte) { return std::uint8_t(byte) < 0x80U; };
    return std::ranges::all_of(text.get_ref<const std::string &>(), isAscii)
           || text.dump(-1, ' ', false, Json::error_handler_t::ignore)
                  == text.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string_view textOrNothing(const Json &value)
{
    return value.is_string() ? std::string_view(value.get_ref<const std::string &>()) : "";
}

} // namespace

Reader::Step::Step(Reader &reader, const char *key)
    : m_reader(reader)
{
    m_reader.m_places.push_back({.key = key});
}

Reader::Step::Step(Reader &reader, std::size_t index, const Json &element)
    : m_reader(reader)
{
    m_reader.m_places.push_back({.index = index, .element = &element});
}

Reader::Step::~Step()
{
    m_reader.m_places.pop_back();
}

bool Reader::flag(const Json &value)
{
    if (!value.is_boolean())
        addProblem("expected true or false, not " + spelt(value));
    return value.is_boolean() && value.get<bool>();
}

double Reader::number(const Json &value, double min, double max)
{
    if (!value.is_number()) {
        addProblem("expected a number, not " + spelt(value));
        return min;
    }
    const double found = value.get<double>();
    if (std::isnan(found) || found < min || found > max) {
        addProblem(spelt(value) + " is not between " + spelt(min) + " and " + spelt(max));
        return min;
    }
    return found;
}

std::int64_t Reader::wholeNumber(const Json &value, double min, double max)
{
    const double found = number(value, min, max);
    if (found != std::floor(found))
        addProblem("expected a whole number, not " + spelt(value));
    return std::int64_t(found);
}

std::string Reader::text(const Json &value, std::size_t maxBytes)
{
    const std::string_view found = textOrNothing(value);
    if (!value.is_string())
        addProblem("expected text in quotes, not " + spelt(value));
    else if (found.size() > maxBytes)
        addProblem("the text is longer than " + std::to_string(maxBytes) + " bytes");
    else if (!isUtf8(value))
        addProblem("the text is not UTF-8");
    else
        return std::string(found);
    return {};
}

std::uint32_t Reader::colour(const Json &value)
{
    const std::string_view found = textOrNothing(value);
    const char *end = found.data() + found.size();
    std::uint32_t rgb = 0;
    if (found.size() != 7 || found.front() != '#'
        || std::from_chars(found.data() + 1, end, rgb, 16).ptr != end)
        addProblem("expected a colour such as \"#FFC53D\", not " + spelt(value));
    return rgb;
}

std::size_t Reader::choice(const Json &value, std::span<const char *const> choices)
{
    const auto index =
        value.is_number()
            ? value.get<double>()
            : double(std::ranges::find(choices, textOrNothing(value)) - choices.begin());
    if (index >= 0 && index < double(choices.size()) && index == std::floor(index))
        return std::size_t(index);
    addProblem(spelt(value) + " is not one of " + joined(choices));
    return 0;
}

std::span<const Json> Reader::list(const Json &value, const Limits &limits)
{
    if (!value.is_array())
        addProblem("expected a list, not " + spelt(value));
    else if (value.size() < limits.minCount || value.size() > limits.maxCount)
        addProblem("the list holds " + std::to_string(value.size()) + " entries, but takes from "
                   + std::to_string(limits.minCount) + " to " + std::to_string(limits.maxCount));
    else
        return value.get_ref<const Json::array_t &>();
    return {};
}

bool Reader::fields(const Json &record, std::span<const char *const> keys,
                    std::span<const Json *> values)
{
    if (record.is_array() && record.size() <= keys.size()) {
        for (std::size_t index = 0; index < record.size(); ++index)
            values[index] = &record[index];
        return true;
    }
    if (!record.is_object()) {
        addProblem("expected an object, not " + spelt(record));
        return false;
    }
    for (const auto &[key, value] : record.get_ref<const Json::object_t &>()) {
        if (const auto known = std::ranges::find(keys, key); known != keys.end())
            values[std::size_t(known - keys.begin())] = &value;
        else if (m_problems.size() < maxProblems)
            note("unknown key " + spelt(key) + "; the keys here are " + joined(keys));
    }
    return true;
}

void Reader::addProblem(const std::string &cause)
{
    m_failures += 1;
    note(cause);
}

bool Reader::dropIfFailedSince(std::size_t before)
{
    if (m_policy != OnBadValue::Drop || m_failures == before)
        return false;
    m_failures = before;
    return true;
}

void Reader::note(const std::string &cause)
{
    if (m_problems.size() >= maxProblems)
        return;
    std::string path;
    for (const Place &place : m_places) {
        if (place.key) {
            path += (path.empty() ? "" : ".") + std::string(place.key);
        } else {
            const Json &id = memberOf(*place.element, "id");
            path += '[';
            path += id.is_string() ? textOrNothing(id).substr(0, 64) : std::to_string(place.index);
            path += ']';
        }
    }
    m_problems.push_back(path.empty() ? cause : path + ": " + cause);
}

} // namespace hrd::net
