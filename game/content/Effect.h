#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <tuple>

// The catalogue of what perks can do. docs/content.md says how to add an effect.
namespace hrd::game {

/// When a perk is evaluated.
enum class Trigger { Turn, Pitch, Swing, HomeRun, Single, Strike, Out, Pay, Shop };

/// What a perk changes, as content names it.
enum class Effect {
    ExtraOuts,
    Bucket,
    Window,
    Zone,
    PitchTime,
    Power,
    LaunchDeg,
    Gravity,
    Curve,
    CurveIn, ///< Toward centre field, whichever side the ball sets off to
    AddFeet,
    AddMult,
    TimesMult,
    RunnerBonus,
    Points,
    Runners,
    Balls,
    Coins,
    Stack,
    ResetStacks,
    Discount,
    FreeRerolls,
    Offers,
};

// The same effects, grouped by the stage of the game that applies them. The rules and the bots each
// switch over a group with no default, so an effect that either forgets does not compile.

/// Applied by game/run/Turns.cpp, and valued by game/bots/TurnModel.cpp.
enum class TurnEffect { ExtraOuts, Bucket };
/// Applied by game/run/Pitching.cpp, and valued by game/bots/Hitting.cpp.
enum class PitchEffect { Window, Zone, PitchTime };
/// Applied by game/run/Play.cpp, and valued by game/bots/Hitting.cpp.
enum class SwingEffect { Power, LaunchDeg, Gravity, Curve, CurveIn };
/// Applied by game/run/Tally.cpp, and valued by game/bots/TurnModel.cpp.
enum class TallyEffect { AddFeet, AddMult, TimesMult, RunnerBonus };
/// Applied by game/run/Play.cpp after any play, and valued by game/bots/TurnModel.cpp.
enum class PlayEffect { Points, Runners, Balls, Coins, Stack, ResetStacks };
/// Applied by game/run/Shop.cpp, and valued by game/bots/Forecast.cpp.
enum class PayEffect { Coins };
/// Applied by game/run/Shop.cpp, and valued by game/bots/Forecast.cpp.
enum class ShopEffect { Discount, FreeRerolls, Offers };

/// Describes one effect: its name in content files, and the groups that it belongs to.
class EffectInfo
{
public:
    constexpr EffectInfo() = default;

    template <typename First, typename... Others>
    constexpr EffectInfo(const char *name, First group, Others... otherGroups)
        : m_name(name)
    {
        join(group);
        (join(otherGroups), ...);
    }

    /// Marks an effect whose amount multiplies, so that 1 changes nothing.
    [[nodiscard]] constexpr EffectInfo factor() const
    {
        EffectInfo info = *this;
        info.m_isFactor = true;
        return info;
    }

    /// Marks an effect that changes its item's counter, and so suits no batter, park or ball.
    [[nodiscard]] constexpr EffectInfo itemsOnly() const
    {
        EffectInfo info = *this;
        info.m_isItemsOnly = true;
        return info;
    }

    [[nodiscard]] constexpr const char *name() const { return m_name; }
    [[nodiscard]] constexpr bool isFactor() const { return m_isFactor; }
    [[nodiscard]] constexpr bool isItemsOnly() const { return m_isItemsOnly; }

    /// The effect as a member of `Group`, if it is one.
    template <typename Group>
    [[nodiscard]] constexpr std::optional<Group> in() const
    {
        return std::get<std::optional<Group>>(m_groups);
    }

    [[nodiscard]] constexpr bool worksOn(Trigger trigger) const
    {
        switch (trigger) {
        case Trigger::Turn:
            return in<TurnEffect>().has_value();
        case Trigger::Pitch:
            return in<PitchEffect>().has_value();
        case Trigger::Swing:
            return in<SwingEffect>().has_value();
        case Trigger::HomeRun:
            return in<TallyEffect>().has_value() || in<PlayEffect>().has_value();
        case Trigger::Single:
        case Trigger::Strike:
        case Trigger::Out:
            return in<PlayEffect>().has_value();
        case Trigger::Pay:
            return in<PayEffect>().has_value();
        case Trigger::Shop:
            return in<ShopEffect>().has_value();
        }
        return false;
    }

private:
    template <typename Group>
    constexpr void join(Group member)
    {
        std::get<std::optional<Group>>(m_groups) = std::optional<Group>(member);
    }

    const char *m_name = nullptr;
    std::tuple<std::optional<TurnEffect>, std::optional<PitchEffect>, std::optional<SwingEffect>,
               std::optional<TallyEffect>, std::optional<PlayEffect>, std::optional<PayEffect>,
               std::optional<ShopEffect>>
        m_groups;
    bool m_isFactor = false;
    bool m_isItemsOnly = false;
};

// clang-format off
/// Past the last effect, the answer has no name. Use infoOf(), which is a table lookup.
[[nodiscard]] constexpr EffectInfo describeEffect(Effect effect)
{
    switch (effect) {
    case Effect::ExtraOuts:   return {"extraOuts", TurnEffect::ExtraOuts};
    case Effect::Bucket:      return {"bucket", TurnEffect::Bucket};
    case Effect::Window:      return {"window", PitchEffect::Window};
    case Effect::Zone:        return {"zone", PitchEffect::Zone};
    case Effect::PitchTime:   return {"pitchTime", PitchEffect::PitchTime};
    case Effect::Power:       return {"power", SwingEffect::Power};
    case Effect::LaunchDeg:   return {"launchDeg", SwingEffect::LaunchDeg};
    case Effect::Gravity:     return {"gravity", SwingEffect::Gravity};
    case Effect::Curve:       return {"curve", SwingEffect::Curve};
    case Effect::CurveIn:     return {"curveIn", SwingEffect::CurveIn};
    case Effect::AddFeet:     return {"addFeet", TallyEffect::AddFeet};
    case Effect::AddMult:     return {"addMult", TallyEffect::AddMult};
    case Effect::TimesMult:   return EffectInfo("timesMult", TallyEffect::TimesMult).factor();
    case Effect::RunnerBonus: return {"runnerBonus", TallyEffect::RunnerBonus};
    case Effect::Points:      return {"points", PlayEffect::Points};
    case Effect::Runners:     return {"runners", PlayEffect::Runners};
    case Effect::Balls:       return {"balls", PlayEffect::Balls};
    case Effect::Coins:       return {"coins", PlayEffect::Coins, PayEffect::Coins};
    case Effect::Stack:       return EffectInfo("stack", PlayEffect::Stack).itemsOnly();
    case Effect::ResetStacks: return EffectInfo("resetStacks", PlayEffect::ResetStacks).itemsOnly();
    case Effect::Discount:    return {"discount", ShopEffect::Discount};
    case Effect::FreeRerolls: return {"freeRerolls", ShopEffect::FreeRerolls};
    case Effect::Offers:      return {"offers", ShopEffect::Offers};
    }
    return {};
}
// clang-format on

inline constexpr int effectCount = [] {
    int count = 0;
    while (describeEffect(Effect(count)).name())
        ++count;
    return count;
}();

inline constexpr auto effectInfos = [] {
    std::array<EffectInfo, effectCount> infos;
    for (std::size_t index = 0; index < infos.size(); ++index)
        infos[index] = describeEffect(Effect(index));
    return infos;
}();

[[nodiscard]] constexpr const EffectInfo &infoOf(Effect effect)
{
    return effectInfos[std::size_t(effect)];
}

} // namespace hrd::game
