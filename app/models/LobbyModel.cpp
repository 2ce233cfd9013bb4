#include "app/models/LobbyModel.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

namespace hrd::app {

LobbyModel::LobbyModel(Notices &notices)
    : m_notices(notices)
{
    connect(&m_access, &RoomAccessModel::invitesChanged, this, &LobbyModel::setInvites);
}

void LobbyModel::refresh(const ViewContext &context, const Profile &profile,
                         const Attendance &attendance)
{
    m_setup = context.room.setup;
    m_order.clear();
    for (const Seat &seat : context.room.roster.players)
        m_order.push_back(seat.id);
    LobbyView view = lobbyView(context, profile, attendance);
    // Nothing is chosen during a run, whose every event refreshes this.
    view.choice =
        context.run() ? m_view.choice : runChoiceView(context.content, profile, context.room.setup);
    publish(this, m_view, std::move(view), &LobbyModel::viewChanged);
}

void LobbyModel::setInvites(const QString &play, const QString &watch)
{
    m_playInvite = play;
    m_watchInvite = watch;
    emit invitesChanged();
}

void LobbyModel::setReady(bool ready)
{
    emit requested(LobbyRequest(LobbyReady{ready}));
}

void LobbyModel::vote(const QString &parkId)
{
    emit requested(LobbyRequest(Vote{parkId.toStdString()}));
}

void LobbyModel::changePlace(bool wantsSeat)
{
    emit requested(LobbyRequest(ChangePlace{wantsSeat}));
}

void LobbyModel::copy(const QString &text)
{
    QGuiApplication::clipboard()->setText(text);
    if (text == m_watchInvite && !m_access.view().usesGateway)
        m_notices.toast(tr("A watch invite holds the server’s address. Share it only with people "
                           "who may know that."));
}

void LobbyModel::pickPark(const QString &parkId)
{
    for (const QVariant &each : std::as_const(m_view.parks)) {
        const auto park = each.value<ParkCard>();
        if (park.parkId != parkId || park.openDifficulties == 0)
            continue;
        changeSetup([&](Setup &setup) {
            setup.parkId = parkId.toStdString();
            setup.difficulty = std::min(setup.difficulty, Difficulty(park.openDifficulties - 1));
        });
        return;
    }
}

void LobbyModel::pickDifficulty(int difficulty)
{
    changeSetup([&](Setup &setup) { setup.difficulty = Difficulty(difficulty); });
}

void LobbyModel::pickKind(int kind)
{
    if (kind == m_view.choice.kind)
        return;
    if (RunKind(kind) == RunKind::Challenge) {
        pickChallenge(0);
        return;
    }
    changeSetup([&](Setup &setup) {
        setup.daily = RunKind(kind) == RunKind::Daily;
        setup.challengeId.clear();
    });
}

void LobbyModel::pickLeague(int league)
{
    changeSetup([&](Setup &setup) { setup.league = league; });
}

void LobbyModel::pickChallenge(int index)
{
    changeSetup([&](Setup &setup) {
        setup.daily = false;
        setup.challengeId =
            m_view.choice.challenges.value(index).value<SetRunCard>().key.toStdString();
    });
}

void LobbyModel::setEncore(bool on)
{
    changeSetup([&](Setup &setup) { setup.encore = on; });
}

void LobbyModel::setShopTimer(bool on)
{
    changeSetup([&](Setup &setup) { setup.shopTimer = on; });
}

void LobbyModel::setSpectatorsChat(bool on)
{
    changeSetup([&](Setup &setup) { setup.spectatorsChat = on; });
}

void LobbyModel::changeSetup(const std::function<void(Setup &)> &change)
{
    Setup setup = m_setup;
    change(setup);
    // Each difficulty has leagues of its own.
    if (setup.difficulty != m_setup.difficulty)
        setup.league =
            std::min(setup.league, m_view.choice.openLeagues.value(int(setup.difficulty)).toInt());
    emit requested(LobbyRequest(setup));
}

void LobbyModel::moveInOrder(int playerId, int step)
{
    std::vector<PlayerId> order = m_order;
    const std::ptrdiff_t from = std::ranges::find(order, PlayerId(playerId)) - order.begin();
    if (std::min(from, from + step) < 0 || std::max(from, from + step) >= std::ssize(order))
        return;
    std::iter_swap(order.begin() + from, order.begin() + from + step);
    emit requested(LobbyRequest(BattingOrder{order}));
}

void LobbyModel::addBot(int skill)
{
    emit requested(LobbyRequest(AddBot{Skill(skill)}));
}

void LobbyModel::kick(int playerId, bool ban)
{
    emit requested(LobbyRequest(Kick{PlayerId(playerId), ban}));
}

void LobbyModel::start()
{
    emit requested(LobbyRequest(RequestStart()));
}

} // namespace hrd::app
