#pragma once

#include "net/codec/Json.h"
#include "net/protocol/Layout.h"

#include <span>

namespace hrd::net {

/// Checks single values of a document against their limits, and collects an error message, with its
/// location, for each invalid one.
class Reader
{
public:
    enum class OnBadValue {
        Fail, ///< The document is wrong, and what was read must not be used
        Drop, ///< An optional field keeps its default, and a list goes without the element
    };

    /// While it exists, appends a key or an index to the location that errors report.
    class Step
    {
    public:
        Step(Reader &reader, const char *key);
        Step(Reader &reader, std::size_t index, const Json &element);
        ~Step();
        Step(const Step &) = delete;
        Step &operator=(const Step &) = delete;

    private:
        Reader &m_reader;
    };

    explicit Reader(OnBadValue policy = OnBadValue::Fail)
        : m_policy(policy)
    {
    }

    [[nodiscard]] bool flag(const Json &value);
    [[nodiscard]] double number(const Json &value, double min, double max);
    [[nodiscard]] std::int64_t wholeNumber(const Json &value, double min, double max);
    [[nodiscard]] std::string text(const Json &value, std::size_t maxBytes);
    [[nodiscard]] std::uint32_t colour(const Json &value);
    [[nodiscard]] std::size_t choice(const Json &value, std::span<const char *const> choices);
    /// Empty if `value` is not a list, or has too few or too many elements.
    [[nodiscard]] std::span<const Json> list(const Json &value, const Limits &limits);
    /// Points each of `values` at the field with the same index in `keys`, if `record` has it.
    /// False if `record` is not a record.
    [[nodiscard]] bool fields(const Json &record, std::span<const char *const> keys,
                              std::span<const Json *> values);

    void addProblem(const std::string &cause);
    /// Each as "place: cause".
    [[nodiscard]] const std::vector<std::string> &problems() const { return m_problems; }

    /// How many values were wrong, and have not been dropped.
    [[nodiscard]] std::size_t failures() const { return m_failures; }
    /// True if the value that was read since failures() gave `before` is to be dropped.
    [[nodiscard]] bool dropIfFailedSince(std::size_t before);

private:
    /// One key or index in the path to the value being read.
    struct Place
    {
        const char *key = nullptr;
        std::size_t index = 0;
        const Json *element = nullptr;
    };

    void note(const std::string &cause);

    OnBadValue m_policy;
    std::vector<Place> m_places;
    std::vector<std::string> m_problems;
    std::size_t m_failures = 0;
};

} // namespace hrd::net
