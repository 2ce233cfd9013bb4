#include "app/views/Cards.h"

#include "app/scene/figure/Costume.h"
#include "app/views/Words.h"

#include <algorithm>

namespace hrd::app {

namespace {

/// The names of the pictures, in the order of the enums.
constexpr std::array flairPictures{"none",  "beard", "moustache", "glasses", "shades", "ponytail",
                                   "curls", "ghost", "crown",     "horns",   "robot"};
constexpr std::array skylinePictures{"meadow", "harbor", "peaks", "city"};

QString describeBall(const Content &content, std::string_view ballId)
{
    const Ball *ball = find(content.balls, ballId);
    return ball ? Words::tr("%1: %2").arg(contentText(ball->name), contentText(ball->text))
                : QString();
}

void addRunDetails(const ViewContext &view, const Player &player, PlayerCard &card)
{
    card.ready = std::ranges::count(view.run()->shop.ready, player.seat.id) > 0;
    card.coins = player.coins;
    card.build =
        viewsOf(player.items, [&](const OwnedItem &item) { return itemCard(view.content, item); });
    card.build.prepend(QVariant::fromValue(itemCard(view.content, player.bat)));
}

} // namespace

QColor colourOf(Colour colour)
{
    return QColor::fromRgb(QRgb(colour));
}

FaceCard faceOf(const FigureLook &look)
{
    const scene::GearStyle cap = scene::teamCap({.colour = look.jersey, .accent = look.trim});
    return {flairPictures.at(std::size_t(look.flair)),
            colourOf(look.skin),
            colourOf(look.hair),
            colourOf(look.jersey),
            colourOf(look.trim),
            colourOf(cap.colour),
            colourOf(cap.accent)};
}

ItemCard itemCard(const Content &content, const OwnedItem &owned)
{
    const Item *item = find(content.items, owned.id);
    if (!item)
        return {.itemId = text(owned.id), .name = text(owned.id), .price = owned.sellPrice};
    return {.itemId = text(item->id),
            .name = contentText(item->name),
            .text = contentText(item->text),
            .art = text(item->art),
            .colour = colourOf(item->colour),
            .rarity = int(item->rarity),
            .rarityName = Words::of(item->rarity),
            .bat = item->kind == ItemKind::Bat,
            .team = item->team,
            .stacks = owned.stacks,
            .price = owned.sellPrice};
}

BatterCard batterCard(const Content &content, const Profile &profile, const Batter &batter)
{
    const Level level = levelAt(content, profile.xpOf(batter.id));
    return {.batterId = text(batter.id),
            .name = contentText(batter.name),
            .text = contentText(batter.text),
            .face = faceOf(batter.look),
            .leftHanded = batter.side == Side::Left,
            .level = level.level,
            .xpInto = level.xpInto,
            .xpForNext = level.xpForNext,
            .owned = profile.owns(batter),
            .unlockCost = batter.unlockCost};
}

PitcherCard pitcherCard(const Content &content, std::string_view pitcherId)
{
    const Pitcher &pitcher = findOrFirst(content.pitchers, pitcherId);
    QStringList mix;
    for (const PitchShare &share : pitcher.mix)
        mix << Words::of(share.kind);
    return {.name = contentText(pitcher.name),
            .text = contentText(pitcher.text),
            .face = faceOf(pitcher.look),
            .boss = pitcher.boss,
            .mix = mix.join(" · "),
            .tell = contentText(pitcher.tell),
            .ball = describeBall(content, pitcher.ballId)};
}

ParkCard parkCard(const Content &content, const Park &park)
{
    return {.parkId = text(park.id),
            .name = contentText(park.name),
            .text = contentText(park.text),
            .ball = describeBall(content, park.ballId),
            .skyline = skylinePictures.at(std::size_t(park.look.skyline)),
            .skyTop = colourOf(park.look.skyTop),
            .skyHorizon = colourOf(park.look.skyHorizon),
            .grass = colourOf(park.look.grass),
            .wall = colourOf(park.look.wall),
            .stands = colourOf(park.look.stands),
            .windMph = qRound(park.air.windMph),
            .windBearingDeg = park.air.windBearingDeg,
            .openDifficulties = int(Difficulty::Legend) + 1};
}

ParkCard parkCard(const Content &content, const Profile &profile, const Park &park)
{
    ParkCard card = parkCard(content, park);
    while (card.openDifficulties > 0
           && !isOpen(content, profile, park.id, Difficulty(card.openDifficulties - 1)))
        --card.openDifficulties;
    return card;
}

PlayerCard playerCard(const ViewContext &view, PlayerId player)
{
    const Player *inRun = view.player(player);
    const Seat *seat = inRun ? &inRun->seat : view.room.seat(player);
    if (!seat)
        return {};
    const std::vector<Seat> &order = view.room.roster.players;
    const Batter &batter = findOrFirst(view.content.batters, seat->batterId);
    PlayerCard card{.taken = true,
                    .playerId = int(player),
                    .name = text(seat->name),
                    .slot = seat->slot,
                    .me = player == view.me,
                    .host = player == view.room.roster.host,
                    .bot = seat->bot,
                    .assist = seat->assist,
                    .away = seat->presence == PresenceState::Away,
                    .reconnecting = seat->presence == PresenceState::Reconnecting,
                    .left = seat->presence == PresenceState::Left,
                    .ready = seat->ready,
                    .bats = int(std::ranges::find(order, player, &Seat::id) - order.begin()) + 1,
                    .batterName = contentText(batter.name),
                    .batterText = contentText(batter.text),
                    .leftHanded = batter.side == Side::Left,
                    .level = seat->level,
                    .face = faceOf(batter.look)};
    if (inRun)
        addRunDetails(view, *inRun, card);
    return card;
}

QVariantList teamCards(const ViewContext &view)
{
    QVariantList cards;
    for (const Player &player : view.run()->players) {
        if (player.seat.presence != PresenceState::Left)
            cards << QVariant::fromValue(playerCard(view, player.seat.id));
    }
    return cards;
}

} // namespace hrd::app
