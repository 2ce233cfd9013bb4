#include "app/show/Staging.h"

#include "app/show/Show.h"
#include "game/run/PlayTimes.h"

namespace hrd::app {

namespace {

constexpr Millis replayLeadIn{500};
/// A batter who has missed finishes the swing before the field changes.
constexpr Millis fieldHeldAfterCall{350};

Act actOf(Segment segment, const RoomState &room)
{
    switch (segment) {
    case Segment::Lobby:
        return Act::Lineup;
    case Segment::IntroPark:
        return Act::IntroPark;
    case Segment::IntroBatter:
        return Act::IntroBatter;
    case Segment::IntroPitcher:
        return Act::IntroPitcher;
    case Segment::FaceOff:
        return Act::FaceOff;
    case Segment::WalkUp:
        return Act::WalkUp;
    case Segment::PreRoll:
    case Segment::AtBat:
    case Segment::InningEnd:
        return Act::AtBat;
    case Segment::BossDown:
        return Act::BossDown;
    case Segment::Outro:
        // Extra innings count as won however they end.
        return room.run && room.run->current().cleared ? Act::MapBeaten : Act::GameOver;
    default:
        return Act::Backdrop;
    }
}

/// Whoever is batting; between turns whoever batted last, or before the first whoever leads off.
PlayerId atThePlate(const RunState &run, const Shot &shot)
{
    if (run.turn && shot.segment != Segment::InningEnd)
        return run.batter();
    return run.lastTurn.turn > 0 ? run.lastTurn.batter : run.nextUp(nobody);
}

bool showsEncore(const RunState &run, const Shot &shot)
{
    return run.isInEncores() && shot.segment != Segment::InningEnd;
}

/// Where a home run would find the team's gloves now. An encore has none.
void stageCatchers(Moment &moment, const RunState &run, const Shot &shot)
{
    if (showsEncore(run, shot))
        return;
    const PlayerId batter = atThePlate(run, shot);
    for (const Player &player : run.players) {
        const PlayerId id = player.seat.id;
        const bool isInLineup = !run.turn || std::ranges::count(run.turn->start.lineup, id) > 0;
        if (player.section && player.seat.isIn() && id != batter && isInLineup)
            moment.catchers.push_back({id, figureOf(player), *player.section});
    }
}

void stageWorks(Moment &moment, const Content &content, const RunState &run)
{
    for (const std::string &id : run.works) {
        if (const Work *work = find(content.works, id))
            moment.works.push_back({work->structure, work->bearingDeg, work->colour});
    }
}

void stageRun(Moment &moment, const RunState &run, const Shot &shot)
{
    moment.parkId = run.setup.parkId;
    moment.pitcherId = run.current().pitcherId;
    moment.runners = run.runners;
    moment.field = run.field;
    moment.planted = run.memory.planted;
    // On the map, the next inning has no pool of outs yet. An encore is not for the score, and a
    // goal that has been reached would set its batter cheering.
    if (!run.rules().endless && run.phase != Phase::Map && !showsEncore(run, shot))
        moment.scoreboard = {run.inning, run.current().score, run.current().goal, run.outsLeft};
    const bool isIntroduced =
        shot.segment == Segment::IntroBatter && shot.featured < run.players.size();
    const PlayerId featured =
        isIntroduced ? run.players[shot.featured].seat.id : atThePlate(run, shot);
    for (const Player &player : run.players) {
        const Seat &seat = player.seat;
        if (seat.id == featured) {
            moment.featured = moment.lineup.size();
            if (const std::optional<int> next = player.bag.upcoming(); next && run.turn)
                moment.nextBall = player.bag.at(*next).id;
        }
        if (seat.id == featured || seat.presence != PresenceState::Left)
            moment.lineup.push_back(figureOf(player));
    }
}

HitMoment hitOf(const ShownPlay &play, const AtBatResult &result, Millis sinceContact, Instant now)
{
    const bool homeRun = result.verdict == Verdict::HomeRun;
    const bool single = result.verdict == Verdict::Single;
    const Verdict flown = result.flown.value_or(result.verdict);
    return {.flight = play.flight,
            .progress = play.flightProgress(now),
            .seconds = toSeconds(sinceContact),
            .landedSeconds =
                std::max(toSeconds(now - play.launchTime() - timeInFlight(result)), 0.0),
            .homeRun = homeRun,
            .single = single,
            .foul = flown == Verdict::Foul && !homeRun && !single,
            .big = homeRun && result.distanceFt >= bigCheerFt,
            .target = homeRun ? result.target : std::nullopt,
            .flown = flown,
            .bounceProgress = play.bounceProgress,
            .fragments = result.fragments,
            .splitProgress = play.splitProgress.value_or(0),
            .glove = homeRun ? result.glove : nobody,
            .caught = now >= play.answeredAt ? play.caught : std::nullopt,
            .answerSeconds = std::max(toSeconds(now - play.answeredAt), 0.0)};
}

void stageSwing(Moment &moment, const ShownPlay &play, Instant now)
{
    if (!play.swing || !play.result)
        return;
    const Swing &input = play.swing->input;
    const Millis sinceSwing = std::max(now - play.windUp - input.at, Millis(0));
    moment.stance = {input.position.value(), input.charge.value(), input.aim};
    moment.swing = {input.slap, play.result->zone, toSeconds(sinceSwing)};
    if (play.flight && sinceSwing >= pacing::batLag)
        moment.hit = hitOf(play, *play.result, sinceSwing - pacing::batLag, now);
}

} // namespace

Figure figureOf(const Player &player)
{
    const Seat &seat = player.seat;
    return {seat.batterId, player.bat.id, seat.cosmetics, seat.slot};
}

Moment stageRoom(const Content &content, const RoomState &room, const Shot &shot, Instant now)
{
    Moment moment{.act = actOf(shot.segment, room),
                  .actSeconds = toSeconds(now - shot.since),
                  .parkId = room.setup.parkId};
    if (room.run) {
        stageRun(moment, *room.run, shot);
        stageCatchers(moment, *room.run, shot);
        stageWorks(moment, content, *room.run);
        // A replay's content has no tuning, so it gets the usual width.
        moment.gloveWidthDeg = content.tuning.glove.widthDeg;
        return moment;
    }
    for (const Seat &seat : room.roster.players)
        moment.lineup.push_back({seat.batterId, findOrFirst(content.batters, seat.batterId).batId,
                                 seat.cosmetics, seat.slot});
    return moment;
}

void stagePlay(Moment &moment, const ShownPlay &play, Instant now)
{
    moment.pitch = {play.pitch, toSeconds(now - play.windUp)};
    if (play.call && play.call->out)
        moment.outSeconds = toSeconds(now - play.calledAt);
    // The scoreboard leaves out the home run's points until the tally has finished.
    if (play.call && play.call->outcome == Outcome::HomeRun && moment.scoreboard.goal > 0
        && play.tallyStepsShown(now) <= std::ssize(play.call->tally))
        moment.scoreboard.score -= play.call->points;
    if (play.hasBrokenItsBall())
        moment.brokenSeconds = toSeconds(now - play.calledAt);
    stageSwing(moment, play, now);

    // A target that the play has planted shows from the call. The rest waits for the cameras.
    if (!play.call)
        moment.planted = play.planted;
    if (!play.call
        || (moment.hit ? moment.hit->isFollowed() : now < play.calledAt + fieldHeldAfterCall)) {
        moment.field = play.field;
        moment.catchers = play.catchers;
    }
}

void stageReplay(Moment &moment, ShownPlay play, Millis elapsed)
{
    if (!play.swing)
        return;
    const Swing input = play.swing->input;
    play.call.reset();
    if (elapsed < replayLeadIn) {
        play.swing.reset();
        moment.stance = {input.position.value(), input.charge.value(), input.aim};
    }
    stagePlay(moment, play, play.windUp + input.at - replayLeadIn + elapsed);
}

} // namespace hrd::app
