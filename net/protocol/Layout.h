#pragma once

#include <array>
#include <cstddef>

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

/// The description of a struct: its fields, in order. They are held by a closure, as a std::tuple
/// of them takes far longer to compile.
template <std::size_t Count, typename VisitFields>
struct Layout
{
    static constexpr std::size_t fieldCount = Count;

    /// Only messages have these two.
    int id;
    const char *name;
    VisitFields visitFields;

    /// Calls `visit` with each field, which has a `name`, `limits` and `of(object)`.
    constexpr void forEach(const auto &visit) const { visitFields(visit); }
};

template <typename T>
inline constexpr std::nullptr_t layout = nullptr;

/// An enum's values as files and JSON spell them, in the enum's order.
template <typename Enum>
inline constexpr std::nullptr_t names = nullptr;

template <typename T>
concept Described = requires { layout<T>.fieldCount; };

template <typename T>
concept Named = requires { names<T>.size(); };

template <Named Enum>
[[nodiscard]] constexpr const char *nameOf(Enum value)
{
    return names<Enum>.at(std::size_t(value));
}

template <typename Owner, typename Value>
struct Field
{
    static constexpr std::size_t fieldCount = 1;

    const char *name;
    Limits limits;
    Value Owner::*member;

    [[nodiscard]] constexpr auto &of(auto &object) const { return object.*member; }
    constexpr void forEach(const auto &visit) const { visit(*this); }
};

template <typename Owner, Described Value>
struct Flattened
{
    template <typename Inner>
    struct InnerField : Inner
    {
        Value Owner::*outer;

        [[nodiscard]] constexpr auto &of(auto &object) const { return Inner::of(object.*outer); }
    };

    static constexpr std::size_t fieldCount = layout<Value>.fieldCount;

    Value Owner::*member;

    constexpr void forEach(const auto &visit) const
    {
        layout<Value>.forEach(
            [&]<typename Inner>(const Inner &inner) { visit(InnerField<Inner>{inner, member}); });
    }
};

template <typename Owner, typename Value>
[[nodiscard]] constexpr auto field(const char *name, Value Owner::*member, Limits limits = {})
{
    return Field<Owner, Value>{name, limits, member};
}

/// Flattens a member's fields into its owner's layout.
template <typename Owner, Described Value>
[[nodiscard]] constexpr auto flattened(Value Owner::*member)
{
    return Flattened<Owner, Value>{member};
}

/// Each part is a field, a flattened member or the layout of a base class.
template <typename... Parts>
[[nodiscard]] constexpr auto message(int id, const char *name, Parts... parts)
{
    auto visitFields = [parts...]([[maybe_unused]] const auto &visit) {
        (parts.forEach(visit), ...);
    };
    return Layout<(0 + ... + Parts::fieldCount), decltype(visitFields)>{id, name, visitFields};
}

[[nodiscard]] constexpr auto record(auto... parts)
{
    return message(0, "", parts...);
}

} // namespace hrd::net
