#include "app/views/Cards.h"

#include "app/scene/figure/Costume.h"
#include "app/views/Words.h"

#include <algorithm>

namespace hrd::app {

namespace {

/// The names of the pictures, in the order of the enums.
constexpr std::array flairPictures{
    "none",  "beard", "moustache", "glasses", "shades",  "ponytail", "curls",   "ghost",
    "crown", "horns", "robot",     "helmet",  "hardHat", "topHat",   "bellhop", "fedora",
    "mask",  "beret", "visor",     "hood",    "captain", "feather"};
static_assert(flairPictures.size() == std::size_t(Flair::Feather) + 1);
constexpr std::array skylinePictures{"meadow", "harbor", "peaks", "city"};

QString describeBall(const Content &content, std::string_view ballId)
{
    const Ball *ball = find(content.balls, ballId);
    return ball ? Words::tr("%1: %2").arg(contentText(ball->name), contentText(ball->text))
                : QString();
}

void addBuild(const ViewContext &view, const Player &player, Counting counting, PlayerCard &card)
{
    const RunState &run = *view.run();
    card.build << QVariant::fromValue(itemCard(view.content, player.bat, counting));
    for (int place = 0; const OwnedItem &owned : player.items) {
        ItemCard item = itemCard(view.content, owned, counting);
        item.place = place++;
        item.off =
            run.batter() == player.seat.id && std::ranges::count(run.field.off, owned.id) > 0;
        card.build << QVariant::fromValue(item);
    }
}

void addBag(const Content &content, const Bag &bag, Counting counting, PlayerCard &card)
{
    for (int place = 0; const OwnedBall &owned : bag.balls) {
        ItemCard ball = ballCard(content, owned, counting);
        ball.place = place++;
        if (ball.place == Bag::pocket)
            ball.where = Words::tr("IN THE POCKET");
        card.bag << QVariant::fromValue(ball);
        if (!ball.plain)
            card.extras << card.bag.back();
    }
}

void addTricks(const Content &content, const Player &player, PlayerCard &card)
{
    for (int place = 0; const std::string &id : player.hand.held) {
        ItemCard trick = trickCard(content, id);
        trick.place = place++;
        card.tricks << QVariant::fromValue(trick);
    }
    card.extras << card.tricks;
    const auto addInPlay = [&](const std::string &id, const QString &where) {
        ItemCard trick = trickCard(content, id);
        trick.where = where;
        card.tricksInPlay << QVariant::fromValue(trick);
    };
    for (const TrickInPlay &trick : player.hand.inPlay)
        addInPlay(trick.id, Words::tr("IN PLAY"));
    for (const std::string &id : player.thrown)
        addInPlay(id, Words::tr("THROWN IN"));
}

void addRunDetails(const ViewContext &view, const Player &player, PlayerCard &card)
{
    const RunState &run = *view.run();
    const Counting counting = run.phase == Phase::Batting ? Counting::AtThePlate
                              : run.phase == Phase::Shop  ? Counting::InTheShop
                                                          : Counting::Nothing;
    card.ready = std::ranges::count(run.shop.ready, player.seat.id) > 0;
    card.coins = player.coins;
    // As on the field, a player who is alone keeps their batter's colours.
    card.face.seated = run.players.size() > 1;
    if (run.batter() == player.seat.id && run.field.switched)
        card.leftHanded = !card.leftHanded;
    addBuild(view, player, counting, card);
    addBag(view.content, player.bag, counting, card);
    addTricks(view.content, player, card);
}

} // namespace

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
            .owned = profile.owns(batter)};
}

void showBatter(PlayerCard &card, const Batter &batter)
{
    card.batterName = contentText(batter.name);
    card.batterText = contentText(batter.text);
    card.leftHanded = batter.side == Side::Left;
    card.face = faceOf(batter.look);
    card.face.seated = true;
    card.face.slot = card.slot;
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
                    .level = seat->level};
    showBatter(card, findOrFirst(view.content.batters, seat->batterId));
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
