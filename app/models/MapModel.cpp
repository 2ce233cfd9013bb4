#include "app/models/MapModel.h"

namespace hrd::app {

void MapModel::refresh(const ViewContext &context)
{
    const RunState &run = *context.run();
    if (run.inning != m_inning || run.setup.runId != m_runId)
        m_choices.clear();
    m_inning = run.inning;
    m_runId = run.setup.runId;
    m_me = context.me;
    m_order = run.battingOrder();
    if (const auto vote = std::ranges::find(run.votes, m_me, &DareVote::player);
        vote != run.votes.end() && vote->inning == m_inning)
        m_choices.try_emplace(m_me, vote->dareId);
    const auto choice = m_choices.find(m_me);
    publish(
        this, m_view,
        mapView(context, choice == m_choices.end() ? std::nullopt : std::optional(choice->second)),
        &MapModel::viewChanged);
}

void MapModel::vote(const QString &dareId)
{
    m_choices[m_me] = dareId.toStdString();
    emit requested(Command(DareVote{.inning = m_inning, .dareId = dareId.toStdString()}));
    emit choiceChanged();
}

void MapModel::exchangeWithNext(int place)
{
    if (place < 0 || place + 1 >= std::ssize(m_order))
        return;
    OrderChange change{m_inning, m_order};
    const auto first = change.order.begin() + place;
    std::iter_swap(first, first + 1);
    emit requested(Command(change));
}

void MapModel::playBall()
{
    const auto choice = m_choices.find(m_me);
    emit requested(
        Command(PlayBall{m_inning, choice == m_choices.end() ? std::string() : choice->second}));
}

} // namespace hrd::app
