#include "app/scene/SceneContext.h"

#include "app/scene/park/ParkLayout.h"
#include "game/content/Pacing.h"
#include "game/physics/Field.h"

namespace hrd::app::scene {

namespace {

/// How long the cameras stay where a ball has landed.
constexpr double fireworksSeconds = 1.7;
constexpr double glanceSeconds = 0.35;
constexpr auto ashWood = Colour(0xE3B473);

Costume plainCostume(const FigureLook &look, Role role)
{
    return {.role = role,
            .physique = look.physique,
            .flair = look.flair,
            .skin = look.skin,
            .hair = look.hair,
            .number = look.number,
            .jersey = {CosmeticStyle::Plain, look.jersey, look.trim}};
}

} // namespace

SceneContext::SceneContext(const Content &definitions, const Moment &now)
    : content(definitions)
    , moment(now)
    , park(findOrFirst(content.parks, moment.parkId))
    , pitcher(findOrFirst(content.pitchers, moment.pitcherId))
    , featured(moment.featured < moment.lineup.size() ? moment.lineup[moment.featured] : Figure{})
    , side(findOrFirst(content.batters, featured.batterId).side)
{
}

bool SceneContext::showsPlay() const
{
    return moment.act == Act::AtBat
           || (moment.act == Act::MapBeaten && moment.pitch && (!moment.hit || followsHit()));
}

bool SceneContext::followsHit() const
{
    return moment.hit && moment.hit->flight
           && moment.hit->landedSeconds < (moment.hit->homeRun ? fireworksSeconds : glanceSeconds);
}

bool SceneContext::showsWin() const
{
    const Scoreboard &board = moment.scoreboard;
    return moment.act == Act::AtBat && board.goal > 0 && board.score >= board.goal && !followsHit()
           && (!moment.pitch || moment.hit);
}

bool SceneContext::showsScenery() const
{
    return moment.act == Act::Backdrop && moment.lineup.empty();
}

double SceneContext::pitchProgress() const
{
    return (moment.pitch->seconds - toSeconds(pacing::windUp))
           / std::max(toSeconds(moment.pitch->pitch.travel), 0.001);
}

Vec SceneContext::hitPosition(double progress) const
{
    const Flight &flight = *moment.hit->flight;
    Vec position = flight.at(progress * flight.hangSeconds);
    // Every flight starts over the middle of the plate, but the bat met the ball where it was.
    if (moment.pitch) {
        const Pitch &pitch = moment.pitch->pitch;
        position += (pitchPosition(pitch, pitch.spot, 1) - contactPoint) * (1 - progress);
    }
    if (moment.hit->homeRun)
        position.z += seatHeightAt(park, flight.at(flight.hangSeconds)) * std::pow(progress, 3);
    return position;
}

const Cosmetic *SceneContext::worn(const Figure &figure, CosmeticSlot slot) const
{
    for (const std::string &id : figure.cosmetics) {
        const Cosmetic *cosmetic = find(content.cosmetics, id);
        if (cosmetic && cosmetic->slot == slot)
            return cosmetic;
    }
    return nullptr;
}

Costume SceneContext::costumeOf(const Figure &figure) const
{
    const auto wornOr = [&](CosmeticSlot slot, const GearStyle &plain) {
        const Cosmetic *cosmetic = worn(figure, slot);
        return cosmetic ? GearStyle{cosmetic->style, cosmetic->colour, cosmetic->accent} : plain;
    };
    Costume costume =
        plainCostume(findOrFirst(content.batters, figure.batterId).look, Role::Batter);
    costume.jersey = wornOr(CosmeticSlot::Colours, costume.jersey);
    costume.cap = wornOr(CosmeticSlot::Cap, teamCap(costume.jersey));
    costume.socks = teamCap(costume.jersey).colour;
    const Item *bat = find(content.items, figure.batId);
    costume.bat = wornOr(CosmeticSlot::BatFinish,
                         {CosmeticStyle::Plain, bat ? bat->colour : ashWood, costume.socks});
    return costume;
}

Costume SceneContext::pitcherCostume() const
{
    Costume costume = plainCostume(pitcher.look, Role::Pitcher);
    costume.cap = teamCap(costume.jersey);
    costume.socks = costume.cap.colour;
    return costume;
}

} // namespace hrd::app::scene
