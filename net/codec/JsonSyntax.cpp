#include "net/codec/Json.h"

#include <algorithm>
#include <set>

// Parses JSON text that a person may have edited, and says what is wrong with it and where.

namespace hrd::net {

namespace {

constexpr std::size_t maxRepeatedKeys = 200;

JsonSyntaxError errorAt(std::string_view text, std::size_t offset, std::string cause)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto startsCharacter = [](char byte) { return (std::uint8_t(byte) & 0xC0U) != 0x80U; };
    return {int(std::ranges::count(before, '\n')) + 1,
            int(std::ranges::count_if(line, startsCharacter)) + 1, std::move(cause)};
}

struct Diagnosis
{
    std::size_t offset = 0;
    std::string cause;
};

/// The library says what it expected, which misleads for the mistakes that people make most.
/// `offset` is that of the last byte of `token`, where it stopped.
Diagnosis diagnose(std::string_view text, std::size_t offset, std::string_view token,
                   std::string_view message)
{
    const auto says = [&](std::string_view words) { return message.find(words) != message.npos; };
    const std::string_view rest = text.substr(offset);
    const std::size_t previous = text.substr(0, offset).find_last_not_of(" \t\r\n");
    const bool closes = says("unexpected ']'") || says("unexpected '}'");
    const bool isScalar = says("unexpected string literal") || says("unexpected number literal");

    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF"))
        return {0, "it is saved as UTF-16; save it as UTF-8"};
    if (says("UTF-8"))
        return {offset, "this text is not UTF-8; save the file as UTF-8"};
    if (closes && previous != text.npos && text[previous] == ',')
        return {previous, "a trailing comma: remove it"};
    if (says("invalid literal") && (rest.starts_with('/') || rest.starts_with('#')))
        return {offset, "JSON has no comments: remove this one"};
    if (rest.starts_with("“") || rest.starts_with("”") || rest.starts_with('\''))
        return {offset, "text goes in straight double quotes"};
    if (says("unexpected end of input") || says("empty input"))
        return {offset, "the file ends too soon"};
    if (says("unexpected") && !closes && !says("unexpected ':'")
        && (says("; expected ']'") || says("; expected '}'")))
        return {isScalar ? offset + 1 - std::min(token.size(), offset + 1) : offset,
                "a comma is missing before this"};

    const std::size_t start = message.find(" - ");
    message.remove_prefix(start == message.npos ? message.find("] ") + 2 : start + 3);
    return {offset, std::string(message.substr(0, message.find("; last read")).substr(0, 120))};
}

/// Follows the library's parser without building a value. It stops at the limit on depth, and notes
/// repeated keys, which the library silently accepts.
class SyntaxCheck final : public Json::json_sax_t
{
public:
    SyntaxCheck(std::string_view text, ParsedJson &result)
        : m_text(text)
        , m_result(result)
    {
    }

    bool null() override { return countValue(); }
    bool boolean(bool /*value*/) override { return countValue(); }
    bool number_integer(number_integer_t /*value*/) override { return countValue(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return countValue(); }
    bool number_float(double /*value*/, const string_t & /*text*/) override { return countValue(); }
    bool string(string_t & /*value*/) override { return countValue(); }
    bool binary(binary_t & /*value*/) override { return countValue(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t &key) override
    {
        Level &level = m_levels.back();
        level.key = key.substr(0, 64);
        if (!level.keys.insert(key).second && m_result.repeatedKeys.size() < maxRepeatedKeys)
            m_result.repeatedKeys.push_back(path()
                                            + ": this key stands twice, and the last counts");
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string &token,
                     const Json::exception &error) override
    {
        const Diagnosis found =
            diagnose(m_text, std::min(bytesRead - 1, m_text.size()), token, error.what());
        m_result.error = errorAt(m_text, found.offset, found.cause);
        return false;
    }

private:
    struct Level
    {
        std::set<std::string> keys;
        std::string key;
        std::size_t values = 0;
    };

    bool countValue()
    {
        if (!m_levels.empty())
            m_levels.back().values += 1;
        return true;
    }

    bool open()
    {
        m_levels.emplace_back();
        if (m_levels.size() > maxJsonDepth)
            m_result.error.cause =
                "its lists and objects are more than " + std::to_string(maxJsonDepth) + " deep";
        return m_result.error.cause.empty();
    }

    bool close()
    {
        m_levels.pop_back();
        return countValue();
    }

    [[nodiscard]] std::string path() const
    {
        std::string path;
        for (const Level &level : m_levels) {
            path += level.keys.empty() ? '[' + std::to_string(level.values) + ']'
                                       : (path.empty() ? "" : ".") + level.key;
        }
        return path;
    }

    std::string_view m_text;
    ParsedJson &m_result;
    std::vector<Level> m_levels;
};

} // namespace

ParsedJson parseJson(std::string_view text)
{
    ParsedJson result;
    SyntaxCheck check(text, result);
    if (Json::sax_parse(text.begin(), text.end(), &check))
        result.value.emplace(Json::parse(text.begin(), text.end(), nullptr, false));
    return result;
}

} // namespace hrd::net
