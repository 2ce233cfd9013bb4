#pragma once

#include "net/Namespace.h"

#include <nlohmann/json.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A value tree, and its two encodings: CBOR and JSON text. Both parsers are safe for bytes that
// anyone may have written, and neither throws.

namespace hrd::net {

using Json = nlohmann::json;

[[nodiscard]] std::string toCbor(const Json &value);
/// Nothing unless `bytes` is exactly one value, with lists and maps at most `maxDepth` deep.
[[nodiscard]] std::optional<Json> parseCbor(std::string_view bytes, std::size_t maxDepth);

/// On one line, or with `indent` spaces for each level. A whole number has no decimal point.
[[nodiscard]] std::string toJsonText(Json value, int indent = -1);

/// What is wrong with JSON text, and where. Lines and characters count from 1; both are 0 if the
/// fault has no one place.
struct JsonSyntaxError
{
    int line = 0;
    int column = 0;
    std::string cause;
};

/// The result of parsing JSON text.
struct ParsedJson
{
    std::optional<Json> value;
    /// Why there is no value.
    JsonSyntaxError error;
    /// Each key that appears twice in one object, with its location. The later value wins.
    std::vector<std::string> repeatedKeys;
};

inline constexpr std::size_t maxJsonDepth = 32;

[[nodiscard]] ParsedJson parseJson(std::string_view text);

/// The value under `key`. It is null if there is none, or if `object` is not an object.
[[nodiscard]] const Json &memberOf(const Json &object, const char *key);
/// Removes that value from `object`, and returns it.
[[nodiscard]] Json takeMember(Json &object, const char *key);

} // namespace hrd::net
