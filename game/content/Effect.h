#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <tuple>

// The catalogue of what perks can do. docs/content.md says how to add an effect.
namespace hrd::game {

/// When a perk is evaluated. docs/content.md explains each.
enum class Trigger {
    Build,
    Inning,
    Turn,
    Field,
    Pitch,
    Swing,
    Call,
    HomeRun,
    Single,
    Strike,
    Out,
    Play,
    Pay,
    Shop,
    Buy,
    Sell,
    Reroll,
    Trick,
    Break,
    Gone,
    Use,
};

inline constexpr int triggerCount = int(Trigger::Use) + 1;

/// Whether the trigger fires when a play is over.
[[nodiscard]] constexpr bool endsAPlay(Trigger trigger)
{
    return trigger >= Trigger::HomeRun && trigger <= Trigger::Play;
}

/// What a perk changes, as content names it.
enum class Effect {
    Copy,
    SwitchOff,
    BossOff,
    ItemSlots,
    TrickSlots,
    Pool,
    ExtraOuts,
    Bucket,
    Wall,
    LeftWall,
    RightWall,
    WallHeight,
    Roof,
    CloseLane,
    OpenLane,
    Rob,
    Mark,
    TargetWidth,
    SwitchSides,
    Window,
    Zone,
    PitchTime,
    Overcharge,
    HideRing,
    Fade,
    Groove,
    Power,
    LaunchDeg,
    Gravity,
    Curve,
    CurveIn, ///< Toward centre field, whichever side the ball sets off to
    Split,
    CallHomeRun,
    CallSingle,
    CallNoPitch,
    CallOut,
    AddFeet,
    AddMult,
    TimesMult,
    RunnerBonus,
    Repeat,
    Points,
    PassTurn,
    PlantTarget,
    Runners,
    Balls,
    Strikes,
    Outs,
    ReturnBall,
    Coins,
    Stack,
    TimesStacks,
    ResetStacks,
    SellPrice,
    Destroy,
    Eat,
    Engrave,
    MakeItem,
    MakeTrick,
    MakeBall,
    PaintBall,
    CopyBall,
    BreakBall,
    Discount,
    FreeRerolls,
    Offers,
};

// The same effects, grouped by the file of game/run that applies them. Each of those switches over
// its group with no default, so an effect that it forgets does not compile.

/// Perks.cpp
enum class BuildEffect { Copy, SwitchOff, BossOff, ItemSlots, TrickSlots };
/// Turns.cpp
enum class InningEffect { Pool };
/// AtBat.cpp
enum class TurnEffect { ExtraOuts, Bucket };
/// Grounds.cpp
enum class FieldEffect {
    Wall,
    LeftWall,
    RightWall,
    WallHeight,
    Roof,
    CloseLane,
    OpenLane,
    Rob,
    Mark,
    TargetWidth,
    SwitchSides
};
/// Pitching.cpp
enum class PitchEffect { Window, Zone, PitchTime, Overcharge, HideRing, Fade, Groove };
/// Hitting.cpp
enum class SwingEffect { Power, LaunchDeg, Gravity, Curve, CurveIn, Split };
/// Calls.cpp
enum class CallEffect { HomeRun, Single, NoPitch, Out };
/// Tally.cpp
enum class TallyEffect { AddFeet, AddMult, TimesMult, RunnerBonus, Repeat };
/// AtBat.cpp, after a play
enum class PlayEffect { Points, PassTurn, PlantTarget };
/// AtBat.cpp, after a play or a trick
enum class CountEffect { Runners, Balls, Strikes, Outs, ReturnBall };
/// Loadout.cpp
enum class KitEffect {
    Coins,
    Stack,
    TimesStacks,
    ResetStacks,
    SellPrice,
    Destroy,
    Eat,
    Engrave,
    MakeItem,
    MakeTrick,
    MakeBall,
    PaintBall,
    CopyBall,
    BreakBall
};
/// Stalls.cpp
enum class ShopEffect { Discount, FreeRerolls, Offers };

/// What an effect is aimed at, besides the play.
enum class Subject {
    Nothing,
    Items,   ///< The cards that the perk's `of` names, whose perks it changes
    Counter, ///< The counter of the item or the bag's ball that `of` names
    Item,    ///< The item that `of` names
    Ball,    ///< The bag's ball that was pitched, or the one that a trick is used on
};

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

    [[nodiscard]] constexpr EffectInfo on(Subject subject) const
    {
        EffectInfo info = *this;
        info.m_subject = subject;
        return info;
    }

    [[nodiscard]] constexpr const char *name() const { return m_name; }
    [[nodiscard]] constexpr bool isFactor() const { return m_isFactor; }
    [[nodiscard]] constexpr Subject subject() const { return m_subject; }

    /// The effect as a member of `Group`, if it is one.
    template <typename Group>
    [[nodiscard]] constexpr std::optional<Group> in() const
    {
        return std::get<std::optional<Group>>(m_groups);
    }

    template <typename... Groups>
    [[nodiscard]] constexpr bool isIn() const
    {
        return (in<Groups>().has_value() || ...);
    }

    [[nodiscard]] constexpr bool worksOn(Trigger trigger) const
    {
        switch (trigger) {
        case Trigger::Build:
            return isIn<BuildEffect>();
        case Trigger::Inning:
            return isIn<InningEffect>();
        case Trigger::Turn:
            return isIn<TurnEffect>();
        case Trigger::Field:
            return isIn<FieldEffect>();
        case Trigger::Pitch:
            return isIn<PitchEffect>();
        case Trigger::Swing:
            return isIn<SwingEffect>();
        case Trigger::Call:
            return isIn<CallEffect>();
        case Trigger::HomeRun:
            return isIn<TallyEffect, PlayEffect, CountEffect, KitEffect>();
        case Trigger::Single:
        case Trigger::Strike:
        case Trigger::Out:
        case Trigger::Play:
            return isIn<PlayEffect, CountEffect, KitEffect>();
        case Trigger::Shop:
            return isIn<ShopEffect>();
        case Trigger::Pay:
        case Trigger::Buy:
        case Trigger::Sell:
        case Trigger::Reroll:
        case Trigger::Trick:
        case Trigger::Break:
        case Trigger::Gone:
            return isIn<KitEffect>();
        case Trigger::Use:
            return isIn<CountEffect, KitEffect>();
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
    std::tuple<std::optional<BuildEffect>, std::optional<InningEffect>, std::optional<TurnEffect>,
               std::optional<FieldEffect>, std::optional<PitchEffect>, std::optional<SwingEffect>,
               std::optional<CallEffect>, std::optional<TallyEffect>, std::optional<PlayEffect>,
               std::optional<CountEffect>, std::optional<KitEffect>, std::optional<ShopEffect>>
        m_groups;
    bool m_isFactor = false;
    Subject m_subject = Subject::Nothing;
};

// clang-format off
/// Past the last effect, the answer has no name. Use infoOf(), which is a table lookup.
[[nodiscard]] constexpr EffectInfo describeEffect(Effect effect)
{
    switch (effect) {
    case Effect::Copy:        return EffectInfo("copy", BuildEffect::Copy).on(Subject::Items);
    case Effect::SwitchOff:   return EffectInfo("switchOff", BuildEffect::SwitchOff).on(Subject::Items);
    case Effect::BossOff:     return {"bossOff", BuildEffect::BossOff};
    case Effect::ItemSlots:   return {"itemSlots", BuildEffect::ItemSlots};
    case Effect::TrickSlots:  return {"trickSlots", BuildEffect::TrickSlots};
    case Effect::Pool:        return {"pool", InningEffect::Pool};
    case Effect::ExtraOuts:   return {"extraOuts", TurnEffect::ExtraOuts};
    case Effect::Bucket:      return {"bucket", TurnEffect::Bucket};
    case Effect::Wall:        return {"wall", FieldEffect::Wall};
    case Effect::LeftWall:    return {"leftWall", FieldEffect::LeftWall};
    case Effect::RightWall:   return {"rightWall", FieldEffect::RightWall};
    case Effect::WallHeight:  return {"wallHeight", FieldEffect::WallHeight};
    case Effect::Roof:        return {"roof", FieldEffect::Roof};
    case Effect::CloseLane:   return {"closeLane", FieldEffect::CloseLane};
    case Effect::OpenLane:    return {"openLane", FieldEffect::OpenLane};
    case Effect::Rob:         return {"rob", FieldEffect::Rob};
    case Effect::Mark:        return {"mark", FieldEffect::Mark};
    case Effect::TargetWidth: return {"targetWidth", FieldEffect::TargetWidth};
    case Effect::SwitchSides: return {"switchSides", FieldEffect::SwitchSides};
    case Effect::Window:      return {"window", PitchEffect::Window};
    case Effect::Zone:        return {"zone", PitchEffect::Zone};
    case Effect::PitchTime:   return {"pitchTime", PitchEffect::PitchTime};
    case Effect::Overcharge:  return {"overcharge", PitchEffect::Overcharge};
    case Effect::HideRing:    return {"hideRing", PitchEffect::HideRing};
    case Effect::Fade:        return {"fade", PitchEffect::Fade};
    case Effect::Groove:      return {"groove", PitchEffect::Groove};
    case Effect::Power:       return {"power", SwingEffect::Power};
    case Effect::LaunchDeg:   return {"launchDeg", SwingEffect::LaunchDeg};
    case Effect::Gravity:     return {"gravity", SwingEffect::Gravity};
    case Effect::Curve:       return {"curve", SwingEffect::Curve};
    case Effect::CurveIn:     return {"curveIn", SwingEffect::CurveIn};
    case Effect::Split:       return {"split", SwingEffect::Split};
    case Effect::CallHomeRun: return {"callHomeRun", CallEffect::HomeRun};
    case Effect::CallSingle:  return {"callSingle", CallEffect::Single};
    case Effect::CallNoPitch: return {"callNoPitch", CallEffect::NoPitch};
    case Effect::CallOut:     return {"callOut", CallEffect::Out};
    case Effect::AddFeet:     return {"addFeet", TallyEffect::AddFeet};
    case Effect::AddMult:     return {"addMult", TallyEffect::AddMult};
    case Effect::TimesMult:   return EffectInfo("timesMult", TallyEffect::TimesMult).factor();
    case Effect::RunnerBonus: return {"runnerBonus", TallyEffect::RunnerBonus};
    case Effect::Repeat:      return EffectInfo("repeat", TallyEffect::Repeat).on(Subject::Items);
    case Effect::Points:      return {"points", PlayEffect::Points};
    case Effect::PassTurn:    return {"passTurn", PlayEffect::PassTurn};
    case Effect::PlantTarget: return {"plantTarget", PlayEffect::PlantTarget};
    case Effect::Runners:     return {"runners", CountEffect::Runners};
    case Effect::Balls:       return {"balls", CountEffect::Balls};
    case Effect::Strikes:     return {"strikes", CountEffect::Strikes};
    case Effect::Outs:        return {"outs", CountEffect::Outs};
    case Effect::ReturnBall:  return {"returnBall", CountEffect::ReturnBall};
    case Effect::Coins:       return {"coins", KitEffect::Coins};
    case Effect::Stack:       return EffectInfo("stack", KitEffect::Stack).on(Subject::Counter);
    case Effect::TimesStacks: return EffectInfo("timesStacks", KitEffect::TimesStacks).factor().on(Subject::Counter);
    case Effect::ResetStacks: return EffectInfo("resetStacks", KitEffect::ResetStacks).on(Subject::Counter);
    case Effect::SellPrice:   return EffectInfo("sellPrice", KitEffect::SellPrice).on(Subject::Item);
    case Effect::Destroy:     return EffectInfo("destroy", KitEffect::Destroy).on(Subject::Item);
    case Effect::Eat:         return EffectInfo("eat", KitEffect::Eat).on(Subject::Item);
    case Effect::Engrave:     return EffectInfo("engrave", KitEffect::Engrave).on(Subject::Item);
    case Effect::MakeItem:    return {"makeItem", KitEffect::MakeItem};
    case Effect::MakeTrick:   return {"makeTrick", KitEffect::MakeTrick};
    case Effect::MakeBall:    return {"makeBall", KitEffect::MakeBall};
    case Effect::PaintBall:   return EffectInfo("paintBall", KitEffect::PaintBall).on(Subject::Ball);
    case Effect::CopyBall:    return EffectInfo("copyBall", KitEffect::CopyBall).on(Subject::Ball);
    case Effect::BreakBall:   return EffectInfo("breakBall", KitEffect::BreakBall).on(Subject::Ball);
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
