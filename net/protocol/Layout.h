#pragma once

#include <array>
#include <cstddef>
#include <tuple>

// A struct is described once, by specialising `layout`. Its CBOR, its JSON, its range checks and
// the protocol's fingerprint all come from that description (see Codec.h).
namespace hrd::net {

/// What a field may hold. The bounds of a number or a text apply inside lists too.
struct Limits
{
    double min = 0;
    double max = 2e9;
    std::size_t minCount = 0;
    std::size_t maxCount = 64;
    std::size_t maxBytes = 64;
    /// A field that is not required keeps the struct's default when it is absent. Every field that
    /// is added to a stored type, optional or not, takes `orDefault`; see Form::Hashed.
    bool required = true;

    [[nodiscard]] constexpr Limits orDefault() const
    {
        Limits limits = *this;
        limits.required = false;
        return limits;
    }

    [[nodiscard]] constexpr Limits count(std::size_t least, std::size_t most) const
    {
        Limits limits = *this;
        limits.minCount = least;
        limits.maxCount = most;
        return limits;
    }
};

[[nodiscard]] constexpr Limits within(double min, double max)
{
    return {.min = min, .max = max};
}
[[nodiscard]] constexpr Limits upTo(double max)
{
    return {.max = max};
}
[[nodiscard]] constexpr Limits atMost(std::size_t count)
{
    return {.maxCount = count};
}
[[nodiscard]] constexpr Limits textOf(std::size_t bytes)
{
    return {.maxBytes = bytes};
}

inline constexpr Limits orDefault = Limits{}.orDefault();

/// One field of a layout: its name, its limits and the member pointers that reach it.
template <typename... Members>
struct Field
{
    const char *name;
    Limits limits;
    std::tuple<Members...> path;

    [[nodiscard]] constexpr auto &of(auto &object) const
    {
        return std::apply([&](auto... member) -> auto & { return (object.*....*member); }, path);
    }
};

/// The description of a struct: its fields, in order.
template <typename Fields>
struct Layout
{
    /// Only messages have these two.
    int id;
    const char *name;
    Fields fields;

    constexpr void forEach(auto visit) const
    {
        std::apply([&](const auto &...each) { (visit(each), ...); }, fields);
    }
};

template <typename T>
inline constexpr std::nullptr_t layout = nullptr;

/// An enum's values as files and JSON spell them, in the enum's order.
template <typename Enum>
inline constexpr std::nullptr_t names = nullptr;

template <typename T>
concept Described = requires { layout<T>.fields; };

template <typename T>
concept Named = requires { names<T>.size(); };

template <Named Enum>
[[nodiscard]] constexpr const char *nameOf(Enum value)
{
    return names<Enum>.at(std::size_t(value));
}

template <typename Owner, typename Value>
[[nodiscard]] constexpr auto field(const char *name, Value Owner::*member, Limits limits = {})
{
    return std::tuple(Field<Value Owner::*>{name, limits, {member}});
}

/// Flattens a member's fields into its owner's layout.
template <typename Owner, Described Value>
[[nodiscard]] constexpr auto flattened(Value Owner::*member)
{
    const auto lift = [member]<typename... Path>(const Field<Path...> &inner) {
        return Field<Value Owner::*, Path...>{inner.name, inner.limits,
                                              std::tuple_cat(std::tuple(member), inner.path)};
    };
    return std::apply([&](const auto &...each) { return std::tuple(lift(each)...); },
                      layout<Value>.fields);
}

[[nodiscard]] constexpr auto message(int id, const char *name, auto... fields)
{
    return Layout<decltype(std::tuple_cat(fields...))>{id, name, std::tuple_cat(fields...)};
}

[[nodiscard]] constexpr auto record(auto... fields)
{
    return message(0, "", fields...);
}

} // namespace hrd::net
