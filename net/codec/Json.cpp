#include "net/codec/Json.h"

#include <cmath>

namespace hrd::net {

namespace {

/// Reads the heads of the CBOR items in `bytes`, and none of their values. The library recurses
/// without a limit, into the chunks of a text too, and aborts on a list that claims a huge length.
/// So only what passes here is given to it. We never write tags or indefinite lengths.
bool hasSafeShape(std::string_view bytes, std::size_t maxDepth)
{
    enum Major { Bytes = 2, Text, List, Map, Tag };
    std::vector<std::uint64_t> itemsLeft{1};
    while (!itemsLeft.empty()) {
        if (itemsLeft.back()-- == 0) {
            itemsLeft.pop_back();
            continue;
        }
        if (bytes.empty())
            return false;
        const unsigned major = std::uint8_t(bytes.front()) >> 5U;
        const unsigned info = std::uint8_t(bytes.front()) & 31U;
        const std::size_t width = info < 24 ? 0 : 1U << (info - 24);
        if (major == Tag || width > 8 || width >= bytes.size())
            return false;
        std::uint64_t length = width == 0 ? info : 0;
        for (const char byte : bytes.substr(1, width))
            length = length << 8U | std::uint8_t(byte);
        bytes.remove_prefix(1 + width);

        if (major < Bytes || major > Map)
            continue;
        if (length > bytes.size() || (major >= List && itemsLeft.size() > maxDepth))
            return false;
        if (major >= List)
            itemsLeft.push_back(major == Map ? 2 * length : length);
        else
            bytes.remove_prefix(std::size_t(length));
    }
    return bytes.empty();
}

void dropDecimalPoints(Json &value)
{
    if (value.is_structured()) {
        for (Json &element : value)
            dropDecimalPoints(element);
    } else if (value.is_number_float()) {
        const double number = value.get<double>();
        if (number == std::floor(number) && std::abs(number) < 0x1p53)
            value = std::int64_t(number);
    }
}

} // namespace

std::string toCbor(const Json &value)
{
    std::string bytes;
    Json::to_cbor(value, bytes);
    return bytes;
}

std::optional<Json> parseCbor(std::string_view bytes, std::size_t maxDepth)
{
    if (!hasSafeShape(bytes, maxDepth))
        return std::nullopt;
    Json value = Json::from_cbor(bytes.begin(), bytes.end(), true, false);
    if (value.is_discarded())
        return std::nullopt;
    return std::optional<Json>(std::in_place, std::move(value));
}

std::string toJsonText(Json value, int indent)
{
    dropDecimalPoints(value);
    return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json &memberOf(const Json &object, const char *key)
{
    static const Json absent;
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

Json takeMember(Json &object, const char *key)
{
    const auto found = object.find(key);
    if (found == object.end())
        return {};
    Json value = std::move(*found);
    object.erase(found);
    return value;
}

} // namespace hrd::net
