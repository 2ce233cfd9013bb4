#include "app/models/RoomModel.h"

#include "app/views/FeedView.h"
#include "app/views/Words.h"
#include "game/core/Overloaded.h"
#include "net/text/Sentences.h"

namespace hrd::app {

RoomModel::RoomModel(const RoomServices &services)
    : m_services(services)
{
    connect(&m_lobby, &LobbyModel::requested, this, &RoomModel::send);
    connect(&m_chat, &ChatModel::requested, this, &RoomModel::send);
    connect(&m_atBat, &AtBatModel::requested, this, &RoomModel::send);
    connect(&m_shop, &ShopModel::requested, this, &RoomModel::send);
    connect(&m_pause, &PauseModel::changed, this, [this] {
        if (m_stay)
            m_stay->routeInput(m_pause);
    });
    connect(&services.player, &PlayerModel::changed, this, &RoomModel::applySettings);
    connect(&services.input, &PlayerInput::pressed, this, &RoomModel::press);
}

void RoomModel::enter(std::unique_ptr<Visit> visit, const BatControls::PointerMap &pointerMap)
{
    m_stay = std::make_unique<Stay>(m_services, std::move(visit), pointerMap);
    if (const BatControls *controls = m_stay->controls())
        connect(controls, &BatControls::swungTooSoon, &m_atBat, &AtBatModel::noteTooSoon);
    connect(this->visit(), &Visit::updated, this, qOverload<const Update &>(&RoomModel::take));
    connect(this->visit(), &Visit::awarded, this, [this](const Award &award) {
        m_award = award;
        m_isStale = true;
    });
    m_award.reset();
    m_chat.clear();
    m_lobby.setInvites(this->visit()->invite(Right::Play), this->visit()->invite(Right::Watch));
    m_lobby.access()->attach(this->visit()->openRoom());
    applySettings();
    advance();
}

void RoomModel::leave()
{
    m_stay.reset();
    m_services.input.setEnabled(false);
    m_services.input.setWatching(false);
    m_services.soundtrack.rest();
    m_pause.setMenuWanted(false);
    publish(this, m_status, {}, &RoomModel::statusChanged);
    publish(this, m_screen, {}, &RoomModel::screenChanged);
}

void RoomModel::take(const Update &update)
{
    m_stay->take(update);
    m_isStale = m_isStale || !std::holds_alternative<AtBatPose>(update);
    const RoomState &room = m_stay->show().state();
    std::visit(Overloaded{[&](const Joined &joined) {
                              if (const std::string why = explain(joined.standing); !why.empty())
                                  emit news(text(why));
                          },
                          [&](const Chat &chat) { m_chat.add(chat, room); },
                          [&](const Cheer &cheer) {
                              const Seat *seat = room.seat(cheer.player);
                              emit m_atBat.cheered(seat ? seat->slot : -1);
                              emit m_services.soundtrack.played(Sound::TeammateCheer, 0);
                          },
                          [&](const RunAbandoned &abandoned) { emit news(text(abandoned.reason)); },
                          [](const auto &) {}},
               update);
}

void RoomModel::take(const Cue &cue)
{
    const Event *event = std::get_if<Event>(&cue);
    if (!event && std::get<Beat>(cue) == Beat::IntroRead)
        send(Command(IntroDone()));
    else if (const auto *gate = std::get_if<ReadyState>(event);
             gate && gate->shopping.empty() && m_stay->show().cameFromShop())
        emit news(tr("Everyone is ready."));
    m_isStale = true;
}

void RoomModel::advance()
{
    if (!m_stay)
        return;
    const Show &show = m_stay->show();
    const std::vector<FeedLine> feedBefore = show.state().feed;
    const std::vector<Cue> cues = m_stay->advance();
    for (const Cue &cue : cues)
        take(cue);
    emit advanced(cues);
    m_services.soundtrack.follow(show, cues, visit()->now());

    const std::vector<FeedLine> &feed = show.state().feed;
    if (feed != feedBefore && !feed.empty() && feed.back().kind != FeedKind::Play
        && m_screen != "AtBat" && m_screen != "Dashboard")
        emit news(feedCard(feed.back()).text);
    if (std::exchange(m_isStale, false))
        refresh();
    animate();
    if (const std::optional<Ended> ending = m_stay->ended(); ending && !show.outlivesRoom())
        emit ended(*ending);
}

void RoomModel::refresh()
{
    const ViewContext view = m_stay->context();
    m_lobby.refresh(view, m_services.store.profile(), m_stay->pong());
    publish(this, m_feed, feedCards(view.room), &RoomModel::feedChanged);
    if (!view.run())
        return;
    publish(this, m_run, runView(view), &RoomModel::runChanged);
    m_atBat.refresh(view);
    if (view.run()->phase == Phase::Shop)
        m_shop.refresh(view);
    if (view.run()->phase == Phase::Over)
        publish(this, m_results, resultsView(view, m_award), &RoomModel::resultsChanged);
    const bool mayGoOn = view.me != nobody || !visit()->client().room().run;
    publish(this, m_mayPlayAgain, mayGoOn && !m_stay->ended(), &RoomModel::mayPlayAgainChanged);
}

void RoomModel::animate()
{
    const Show &show = m_stay->show();
    const TurnDriver *turn = visit()->client().turn();
    m_pause.setFacingPitch(turn && turn->pitch() && !m_services.autoplay);
    publish(this, m_status, m_stay->status(), &RoomModel::statusChanged);
    m_atBat.animate(m_services.content, show, visit()->now(), m_stay->moment().stance);
    if (show.state().run)
        publish(this, m_shot, shotView(m_stay->context(), show.shot()), &RoomModel::shotChanged);
    m_stay->routeInput(m_pause);

    const QString screen = m_stay->screen();
    if (screen == m_screen)
        return;
    publish(this, m_screen, screen, &RoomModel::screenChanged);
    if (show.shot().segment == Segment::Lobby) {
        // The last run has paid since the seat was taken: there may be a new level, or a new park.
        m_award.reset();
        m_services.store.reload();
    }
}

std::optional<Moment> RoomModel::moment() const
{
    if (!m_stay || m_stay->show().shot().segment == Segment::Connecting)
        return std::nullopt;
    Moment moment = m_stay->moment();
    moment.camera = m_atBat.camera();
    return moment;
}

void RoomModel::send(const Message &message)
{
    if (m_stay)
        visit()->send(message);
}

void RoomModel::applySettings()
{
    if (m_stay)
        m_stay->applySettings();
    m_isStale = true;
}

void RoomModel::press(InputAction action)
{
    if (action == InputAction::CallTime)
        toggleTime();
    else if (m_stay && !visit()->client().turn())
        m_atBat.press(action);
}

void RoomModel::playBall()
{
    send(Command(PlayBall{m_run.inning.number}));
}

void RoomModel::proceed()
{
    if (m_stay)
        m_stay->leaveShot(&Show::proceed);
}

void RoomModel::skip()
{
    if (m_stay)
        m_stay->leaveShot(&Show::skip);
}

void RoomModel::toggleTime()
{
    if (m_status.mayCallTime || m_status.mayResume)
        send(Command(TimeCall{.called = m_status.mayCallTime}));
}

void RoomModel::comeBack()
{
    if (m_stay)
        visit()->act(&Client::comeBack);
}

void RoomModel::wantDashboard(bool wanted)
{
    if (m_stay)
        m_stay->wantDashboard(wanted);
}

void RoomModel::backToLobby()
{
    if (m_stay)
        m_stay->backToLobby();
    m_isStale = true;
}

} // namespace hrd::app
