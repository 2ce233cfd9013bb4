#include "app/views/ShotView.h"

#include "app/views/Words.h"

namespace hrd::app {

namespace {

struct Showing
{
    const char *screen = "";
    const char *part = "";
};

Showing showingOf(Segment segment)
{
    switch (segment) {
    case Segment::Connecting:
        return {"Connecting"};
    case Segment::Lobby:
        return {"Lobby"};
    case Segment::Map:
        return {"Map"};
    case Segment::IntroPark:
        return {"Cutscene", "park"};
    case Segment::IntroBatter:
        return {"Cutscene", "batter"};
    case Segment::IntroPitcher:
        return {"Cutscene", "pitcher"};
    case Segment::FaceOff:
        return {"Cutscene", "faceOff"};
    case Segment::WalkUp:
        return {"Cutscene", "walkUp"};
    case Segment::PreRoll:
    case Segment::AtBat:
        return {"AtBat"};
    case Segment::InningEnd:
        return {"AtBat", "inningEnd"};
    case Segment::BossDown:
        return {"Cutscene", "bossDown"};
    case Segment::Shop:
        return {"Shop"};
    case Segment::Outro:
        return {"Cutscene", "outro"};
    case Segment::Results:
        break;
    }
    return {"Results"};
}

QString waitingForReaders(const ViewContext &context, const RunState &run)
{
    std::vector<PlayerId> others = run.reading;
    std::erase(others, context.me);
    if (others.empty())
        return Words::tr("WAITING FOR TEAM…");
    if (others.size() <= 2)
        return Words::tr("WAITING FOR %1").arg(Words::names(context.room, others).toUpper());
    return Words::tr("WAITING FOR %1 PLAYERS (%2/%3)")
        .arg(others.size())
        .arg(run.players.size() - others.size())
        .arg(run.players.size());
}

} // namespace

ShotView shotView(const ViewContext &context, const Shot &shot)
{
    const RunState *run = context.run();
    if (!run)
        return {};
    const bool isIntroduced =
        shot.segment == Segment::IntroBatter && shot.featured < run->players.size();
    const PlayerId leadOff = run->turn ? run->batter() : run->nextUp(nobody);
    const bool holds =
        shot.segment == Segment::FaceOff && !shot.skippable && run->setup.mode == Mode::Coop;
    return {.part = showingOf(shot.segment).part,
            .featured =
                playerCard(context, isIntroduced ? run->players[shot.featured].seat.id : leadOff),
            .waits = shot.waits,
            .skippable = shot.skippable,
            .waitingFor = holds ? waitingForReaders(context, *run) : QString()};
}

QString screenOf(Segment segment)
{
    return showingOf(segment).screen;
}

} // namespace hrd::app
