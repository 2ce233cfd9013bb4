#include "app/show/BroadcastHistory.h"

namespace hrd::app {

namespace {

/// Practice has one endless inning.
constexpr std::size_t longestPace = 400;

} // namespace

void BroadcastHistory::take(const std::vector<Cue> &cues, const Show &show)
{
    const std::optional<RunState> &run = show.state().run;
    if (!run || run->setup.runId != m_runId)
        *this = {};
    if (!run)
        return;
    m_runId = run->setup.runId;
    bool sawRoundStart = false;
    for (const Cue &cue : cues) {
        const auto *event = std::get_if<Event>(&cue);
        if (const auto *call = std::get_if<PlayFeed>(event))
            note(*call, show);
        else if (const auto *deal = std::get_if<ShopAction>(event))
            m_deals.emplace_back(*deal);
        else if (const auto *swap = std::get_if<SwapAnswer>(event); swap && swap->accepted)
            m_deals.emplace_back(*swap);
        else if (const auto *pledge = std::get_if<Pledge>(event))
            m_deals.emplace_back(*pledge);
        else if (const auto *answer = std::get_if<Catch>(event))
            note(*answer);
        else if (std::get_if<RoundStart>(event))
            sawRoundStart = true;
    }
    // On the map the run is already in the next inning, but the charts still show the last.
    const bool isNewInning = run->inning != m_inning && (run->phase != Phase::Map || m_inning == 0);
    if (sawRoundStart || (isNewInning && run->pool > 0)) {
        m_inning = run->inning;
        m_pace = {{run->current().score, run->outsLeft}};
        m_bestHit.reset();
        m_deals.clear();
    }
}

void BroadcastHistory::note(const Catch &answer)
{
    for (std::optional<SeenHit> *hit : {&m_lastHit, &m_bestHit}) {
        if (*hit)
            (*hit)->play.answer(answer, (*hit)->play.calledAt);
    }
}

void BroadcastHistory::note(const PlayFeed &call, const Show &show)
{
    const Seat *seat = show.state().seat(call.batter);
    // An encore is not for the score, so it is neither on the chart nor the inning's best.
    const std::optional<RunState> &run = show.state().run;
    const bool isEncore = run && run->turnOrNone().start.encore && call.points == 0;
    if (m_pace.size() == longestPace)
        m_pace.erase(m_pace.begin());
    if (!isEncore)
        m_pace.push_back({call.teamScore, call.outsLeft, call.outcome == Outcome::HomeRun,
                          seat ? seat->slot : 0});

    if (!isFairBall(call.verdict) && call.verdict != Verdict::BasesFull)
        return;
    // A screen that has skipped ahead no longer has the flight.
    const std::optional<ShownPlay> &play = show.play();
    if (!play || play->call != call || !play->swing || !play->flight)
        return;
    m_lastHit = {call.batter, std::max(m_inning, 1), *play};
    const auto worth = [](const PlayFeed &each) { return std::pair(each.points, each.distanceFt); };
    if (!m_bestHit || worth(call) > worth(m_bestHit->play.call.value_or(PlayFeed())))
        m_bestHit = m_lastHit;
}

} // namespace hrd::app
