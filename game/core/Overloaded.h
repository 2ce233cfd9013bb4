#pragma once

#include <type_traits>

namespace hrd::game {

/// Joins lambdas into one visitor for std::visit.
template <typename... Handlers>
struct Overloaded : Handlers...
{
    using Handlers::operator()...;
};

template <typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

template <typename T, typename... Types>
inline constexpr bool isAnyOf = (std::is_same_v<T, Types> || ...);

/// A handler for Overloaded that does nothing with these types. Unlike a catch-all, it leaves a new
/// type unhandled, so that it does not compile.
template <typename... Types>
struct Ignore
{
    template <typename T>
        requires isAnyOf<T, Types...>
    void operator()(const T & /*ignored*/) const
    {
    }
};

} // namespace hrd::game
