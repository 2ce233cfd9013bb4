#include "game/run/Grounds.h"

#include <algorithm>

namespace hrd::game {

namespace {

constexpr int lanes = 3;
/// A lower roof would stop every home run.
constexpr int lowestRoofFt = 40;

const FieldState untouchedField;
const std::vector<PlantedTarget> nonePlanted;

/// 1 is left field, 2 centre, 3 right, 4 left again, and so on.
std::optional<Lane> laneNumbered(double amount)
{
    const int number = wholeAmount(amount);
    return number > 0 ? std::optional(Lane((number - 1) % lanes)) : std::nullopt;
}

/// The sums of the field's effects.
struct FieldSums
{
    double wall = 0;
    double leftWall = 0;
    double rightWall = 0;
    double wallHeight = 0;
    std::optional<double> roof;
    std::array<bool, lanes> closed{};
    double openLane = 0;
    double rob = 0;
    double mark = 0;
    double targetWidth = 0;
    double switchSides = 0;
};

FieldSums fieldSumsOf(const Perks &perks, const Facts &facts)
{
    FieldSums sums;
    const auto add = [&](FieldEffect effect, double amount, const ActivePerk &active) {
        switch (effect) {
        case FieldEffect::Wall:
            sums.wall += amount;
            break;
        case FieldEffect::LeftWall:
            sums.leftWall += amount;
            break;
        case FieldEffect::RightWall:
            sums.rightWall += amount;
            break;
        case FieldEffect::WallHeight:
            sums.wallHeight += amount;
            break;
        case FieldEffect::Roof:
            // Of two roofs the lower counts. A negative amount lowers the roof that is there.
            if (amount > 0)
                sums.roof = std::min(sums.roof.value_or(amount), amount);
            else if (sums.roof)
                *sums.roof += amount;
            break;
        case FieldEffect::CloseLane:
            if (const std::optional<Lane> lane = laneNumbered(amount))
                sums.closed.at(std::size_t(*lane)) = true;
            break;
        case FieldEffect::OpenLane:
            sums.openLane += active.isCopy ? 0 : amount;
            break;
        case FieldEffect::Rob:
            sums.rob += amount;
            break;
        case FieldEffect::Mark:
            sums.mark = amount;
            break;
        case FieldEffect::TargetWidth:
            sums.targetWidth += amount;
            break;
        case FieldEffect::SwitchSides:
            sums.switchSides += active.isCopy ? 0 : amount;
            break;
        }
    };
    perks.applyEach<FieldEffect>(Trigger::Field, facts, add);
    return sums;
}

} // namespace

FieldState fieldOf(const Perks &perks, const Facts &facts)
{
    const FieldSums sums = fieldSumsOf(perks, facts);
    const auto feet = [](double sum, int least, int most) {
        return std::clamp(wholeAmount(sum), least, most);
    };
    FieldState field{.wall = {feet(sums.wall, -400, 400), feet(sums.wallHeight, -400, 400),
                              feet(sums.leftWall, -400, 400), feet(sums.rightWall, -400, 400)},
                     .roofFt = sums.roof ? feet(*sums.roof, lowestRoofFt, 1000) : 0,
                     .robFt = feet(sums.rob, 0, 1000),
                     .markFt = feet(sums.mark, 0, 20'000),
                     .targetWidth = Hundredths::of(std::clamp(1 + sums.targetWidth, 0.0, 10.0)),
                     .switched = wholeAmount(sums.switchSides) % 2 != 0};
    const std::optional<Lane> open = laneNumbered(sums.openLane);
    for (const Lane lane : {Lane::Left, Lane::Centre, Lane::Right}) {
        if (open ? lane != open : sums.closed.at(std::size_t(lane)))
            field.closed.push_back(lane);
    }
    return field;
}

std::vector<PlantedTarget> builtTargets(const Content &content, const RunState &run)
{
    std::vector<PlantedTarget> targets;
    for (const std::string &id : run.works) {
        const Work *work = find(content.works, id);
        for (std::size_t index = 0; work && index < work->targets.size(); ++index)
            targets.push_back({Hundredths::of(work->targets[index].bearingDeg),
                               Hundredths::of(work->targets[index].addMult)});
    }
    targets.resize(std::min(targets.size(), maxBuiltTargets));
    return targets;
}

Grounds::Grounds(const Park &park)
    : Grounds(park, untouchedField, nonePlanted)
{
}

Grounds::Grounds(const Park &park, const FieldState &field,
                 const std::vector<PlantedTarget> &planted)
    : m_park(park)
    , m_field(field)
    , m_planted(planted)
{
}

WallPost Grounds::wallAt(double bearingDeg) const
{
    return game::wallAt(m_park, bearingDeg, m_field.wall);
}

int Grounds::targetCount() const
{
    return int(m_park.targets.size() + m_field.built.size() + m_planted.size());
}

const PlantedTarget &Grounds::added(std::size_t index) const
{
    const std::vector<PlantedTarget> &built = m_field.built;
    return index < built.size() ? built[index] : m_planted.at(index - built.size());
}

Target Grounds::target(int index) const
{
    const auto at = std::size_t(index);
    Target target;
    if (at < m_park.targets.size()) {
        target = m_park.targets[at];
    } else {
        const PlantedTarget &planted = added(at - m_park.targets.size());
        target = {{}, planted.bearingDeg.value(), plantedWidthDeg, 0, planted.addMult.value()};
    }
    target.widthDeg *= m_field.targetWidth.value();
    return target;
}

std::optional<int> Grounds::targetAt(double bearingDeg) const
{
    const auto holds = [&](double middleDeg, double widthDeg) {
        return 2 * std::abs(bearingDeg - middleDeg) <= widthDeg * m_field.targetWidth.value();
    };
    // A planted target pays more than most of a park's own, so where they overlap it counts.
    for (std::size_t index = m_field.built.size() + m_planted.size(); index-- > 0;) {
        if (holds(added(index).bearingDeg.value(), plantedWidthDeg))
            return int(m_park.targets.size() + index);
    }
    for (std::size_t index = 0; index < m_park.targets.size(); ++index) {
        if (holds(m_park.targets[index].bearingDeg, m_park.targets[index].widthDeg))
            return int(index);
    }
    return std::nullopt;
}

Verdict Grounds::verdictBeyondTheWall(double bearingDeg, double distanceFt) const
{
    if (std::ranges::count(m_field.closed, laneOf(bearingDeg)) > 0)
        return Verdict::Closed;
    if (m_field.robFt > 0 && std::abs(bearingDeg) <= robbedWithinDeg
        && distanceFt < wallAt(bearingDeg).distanceFt + m_field.robFt)
        return Verdict::Robbed;
    return Verdict::HomeRun;
}

} // namespace hrd::game
