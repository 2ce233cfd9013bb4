#include "app/models/RoomModel.h"

#include "app/models/FeedView.h"
#include "app/models/Words.h"
#include "game/core/Overloaded.h"

namespace hrd {

RoomModel::RoomModel(const RoomServices &services)
    : m_services(services)
{
    connect(&m_lobby, &LobbyModel::requested, this, &RoomModel::send);
    connect(&m_chat, &ChatModel::requested, this, &RoomModel::send);
    connect(&m_atBat, &AtBatModel::requested, this, &RoomModel::send);
    connect(&m_shop, &ShopModel::requested, this, &RoomModel::send);
    connect(&m_pause, &PauseModel::changed, this, &RoomModel::routeInput);
    connect(&services.player, &PlayerModel::changed, this, &RoomModel::applySettings);
    connect(&services.input, &PlayerInput::pressed, this, &RoomModel::press);
}

void RoomModel::enter(std::unique_ptr<Visit> visit, const BatControls::PointerMap &pointerMap)
{
    auto controls = m_services.autoplay
                        ? nullptr
                        : std::make_unique<BatControls>(m_services.input, *visit, pointerMap);
    if (controls)
        connect(controls.get(), &BatControls::swungTooSoon, &m_atBat, &AtBatModel::noteTooSoon);
    m_stay =
        std::make_unique<Stay>(std::move(visit), Show(m_services.content), std::move(controls));
    connect(this->visit(), &Visit::updated, this, qOverload<const Update &>(&RoomModel::take));
    connect(this->visit(), &Visit::awarded, this, [this](const Award &award) {
        m_stay->award = award;
        m_stay->stale = true;
    });
    m_chat.clear();
    m_lobby.setInvites(this->visit()->invite(Right::Play), this->visit()->invite(Right::Watch));
    m_lobby.doors()->attach(this->visit()->openRoom());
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
    Stay &stay = *m_stay;
    stay.show.take(update, stay.visit->now());
    stay.stale = stay.stale || !std::holds_alternative<AtBatPose>(update);
    std::visit(Overloaded{[&](const Joined &joined) {
                              stay.standing = joined.standing;
                              if (const QString why = text(explain(joined.standing));
                                  !why.isEmpty())
                                  emit news(why);
                          },
                          [&](const Pong &pong) { stay.pong = pong; },
                          [&](const Chat &chat) { m_chat.add(chat, stay.show.state()); },
                          [&](const Cheer &cheer) {
                              const Seat *seat = stay.show.state().seat(cheer.player);
                              emit m_atBat.cheered(seat ? seat->slot : -1);
                              emit m_services.soundtrack.played(Sound::TeammateCheer, 0);
                          },
                          [&](const RunAbandoned &abandoned) { emit news(text(abandoned.reason)); },
                          [&](const Ended &ended) { stay.ended = ended; }, [](const auto &) {}},
               update);
}

void RoomModel::take(const Cue &cue)
{
    const Show &show = m_stay->show;
    const Event *event = std::get_if<Event>(&cue);
    if (!event && std::get<Beat>(cue) == Beat::IntroRead)
        send(Command(IntroDone()));
    else if (const auto *gate = std::get_if<ReadyState>(event);
             gate && gate->shopping.empty() && show.cameFromShop())
        emit news(tr("Everyone is ready."));
    m_stay->stale = true;
    emit cued(cue);
}

void RoomModel::advance()
{
    if (!m_stay)
        return;
    Show &show = m_stay->show;
    m_stay->visit->tick();
    const Instant now = m_stay->visit->now();
    const std::vector<FeedLine> feedBefore = show.state().feed;
    const std::vector<Cue> cues = show.advance(now);
    for (const Cue &cue : cues)
        take(cue);
    emit advanced(cues);
    m_services.soundtrack.follow(show, cues, now);

    const std::vector<FeedLine> &feed = show.state().feed;
    if (feed != feedBefore && !feed.empty() && feed.back().kind != FeedKind::Play
        && m_screen != "AtBat" && m_screen != "Dashboard")
        emit news(feedCard(feed.back()).text);
    if (std::exchange(m_stay->stale, false))
        refresh();
    animate();
    if (m_stay->ended && !show.outlivesRoom())
        emit ended(Ended(*m_stay->ended));
}

void RoomModel::refresh()
{
    const Vantage view = vantage();
    m_lobby.refresh(view, m_services.locker.profile(), m_stay->pong);
    publish(this, m_feed, feedCards(view.room), &RoomModel::feedChanged);
    if (!view.run())
        return;
    publish(this, m_run, runView(view), &RoomModel::runChanged);
    m_atBat.refresh(view);
    if (view.run()->phase == Phase::Shop)
        m_shop.refresh(view);
    if (view.run()->phase == Phase::Over)
        publish(this, m_results, resultsView(view, m_stay->award), &RoomModel::resultsChanged);
    const bool mayGoOn = view.me != nobody || !m_stay->visit->client().room().run;
    publish(this, m_mayPlayAgain, mayGoOn && !m_stay->ended, &RoomModel::mayPlayAgainChanged);
}

void RoomModel::animate()
{
    const Visit &visit = *m_stay->visit;
    const Show &show = m_stay->show;
    const Instant now = visit.now();
    const Client &client = visit.client();
    const auto patience =
        client.hasEnded() ? std::nullopt : client.link().patienceLeft(visit.realNow());
    publish(this, m_status, statusView(show, now, m_stay->standing, patience),
            &RoomModel::statusChanged);
    m_atBat.animate(m_services.content, show, now,
                    show.moment(now, client.hands().poseAt(now)).stance);
    if (show.state().run)
        publish(this, m_shot, shotView(vantage(), show.shot()), &RoomModel::shotChanged);
    m_pause.setFacingPitch(client.turn() && client.turn()->pitch() && !m_services.autoplay);
    routeInput();

    const QString screen = chooseScreen();
    if (screen == m_screen)
        return;
    publish(this, m_screen, screen, &RoomModel::screenChanged);
    if (show.shot().segment == Segment::Lobby) {
        // The last run has paid since the seat was taken: there may be a new level, or a new park.
        m_stay->award.reset();
        m_services.locker.reload();
    }
}

QString RoomModel::chooseScreen()
{
    const Show &show = m_stay->show;
    const Segment segment = show.shot().segment;
    const QString screen = screenOf(segment);
    // By the log and not the picture, so that a batter is back on the field in good time.
    if (m_stay->visit->client().turn() || segment == Segment::Results)
        m_stay->wantsDashboard = false;
    const bool isInRun = segment >= Segment::Map && segment < Segment::Results;
    return (show.me() == nobody && isInRun) || (m_stay->wantsDashboard && screen == "AtBat")
               ? "Dashboard"
               : screen;
}

std::optional<Moment> RoomModel::moment() const
{
    if (!m_stay || m_stay->show.shot().segment == Segment::Connecting)
        return std::nullopt;
    const Instant now = m_stay->visit->now();
    Moment moment = m_stay->show.moment(now, m_stay->visit->client().hands().poseAt(now));
    moment.camera = m_atBat.camera();
    return moment;
}

Vantage RoomModel::vantage() const
{
    return {m_services.content, m_stay->show.state(), m_stay->show.me()};
}

} // namespace hrd
