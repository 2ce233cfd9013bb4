#include "app/models/RoomModel.h"

#include "app/views/FeedView.h"
#include "app/views/Words.h"
#include "game/core/Overloaded.h"
#include "net/text/Sentences.h"

#include <utility>

namespace hrd::app {

namespace {

/// Nobody, unless there are several.
PlayerId seatAfter(const std::vector<PlayerId> &seats, PlayerId seat)
{
    const auto found = std::ranges::find(seats, seat);
    if (seats.size() < 2 || found == seats.end())
        return nobody;
    return found + 1 == seats.end() ? seats.front() : *(found + 1);
}

bool areAllAmong(const std::vector<Seat> &seats, const std::vector<PlayerId> &players)
{
    return std::ranges::all_of(seats, [&](const Seat &seat) {
        return seat.presence == PresenceState::Left || std::ranges::count(players, seat.id) > 0;
    });
}

} // namespace

RoomModel::RoomModel(const Content &content, PlayerStore &store, PlayerInput &input,
                     Soundtrack &soundtrack, Navigator &navigator, Notices &notices)
    : m_content(content)
    , m_store(store)
    , m_input(input)
    , m_soundtrack(soundtrack)
    , m_navigator(navigator)
    , m_notices(notices)
{
    connect(&m_lobby, &LobbyModel::requested, this, &RoomModel::send);
    connect(&m_chat, &ChatModel::requested, this, &RoomModel::send);
    connect(&m_atBat, &AtBatModel::requested, this, &RoomModel::send);
    connect(&m_emotes, &EmoteModel::requested, this, &RoomModel::send);
    connect(&m_emotes, &EmoteModel::changed, this, &RoomModel::applyPause);
    connect(&input, &PlayerInput::emotePressed, &m_emotes, &EmoteModel::send);
    connect(&input, &PlayerInput::emotesPressed, this,
            [this] { m_emotes.setPicking(!m_emotes.isPicking()); });
    connect(&m_shop, &ShopModel::requested, this, &RoomModel::send);
    connect(&m_shop, &ShopModel::visitChanged, this, &RoomModel::markStale);
    connect(&m_map, &MapModel::requested, this, &RoomModel::send);
    connect(&m_map, &MapModel::choiceChanged, this, &RoomModel::markStale);
    connect(&input, &PlayerInput::promptsChanged, this, &RoomModel::markStale);
    connect(&navigator, &Navigator::screenChanged, this, [this] { m_pause.setCardsWanted(false); });
    connect(&m_pause, &PauseModel::changed, this, &RoomModel::applyPause);
    connect(&input, &PlayerInput::pressed, this, &RoomModel::press);
    connect(&store, &PlayerStore::changed, this, &RoomModel::markStale);

    const auto noteCover = [this] {
        m_pause.setCovered(m_navigator.hasPages() || m_notices.isShowing());
    };
    connect(&navigator, &Navigator::layersChanged, this, noteCover);
    connect(&notices, &Notices::currentChanged, this, noteCover);
}

void RoomModel::setSession(Session *session)
{
    if (m_session)
        m_session->disconnect(this);
    m_session = session;
    m_wantsDashboard = false;
    m_toasts.reset();
    m_hints.setDue({});
    m_hints.advance({}, true);
    m_pause.setMenuWanted(false);
    m_pause.setFacingPitch(false);
    m_emotes.setAvailable(false);
    if (!session) {
        m_soundtrack.returnToMenus();
        publish(this, m_status, {}, &RoomModel::statusChanged);
        m_navigator.setRoomScreen(std::nullopt);
        emit left();
        return;
    }

    connect(session, &Session::updated, this, &RoomModel::take);
    connect(session, &Session::routeChanged, this, &RoomModel::showRoute);
    connect(session, &Session::resultsLeft, this, &RoomModel::markStale);
    connect(session, &Session::activeSeatChanged, this, &RoomModel::markStale);
    connect(session, &Session::couchNews, this,
            [this](const QString &news) { m_notices.toast(news); });
    connect(session, &Session::swungTooSoon, this, [this] { m_atBat.noteTooSoon(); });
    connect(session, &Session::awarded, this, [this](const Award &award) {
        m_award = award;
        markStale();
    });
    m_award.reset();
    m_chat.clear();
    showRoute();
    markStale();
    advance();
    // The menu has the button that copies the invite.
    m_pause.setMenuWanted(session->othersNeedInvite());
}

void RoomModel::showRoute()
{
    const Route &route = m_session->route();
    m_lobby.setInvites(route.playInvite, route.watchInvite);
    m_lobby.access()->attach(route.watchInvite.isEmpty() ? nullptr : route.room.get());
}

void RoomModel::take(const Update &update)
{
    m_isStale = m_isStale || !std::holds_alternative<AtBatPose>(update);
    const RoomState &room = m_session->show().state();
    const auto showCheer = [&](const Cheer &cheer) {
        m_emotes.show(cheer, room);
        m_soundtrack.playEmote(cheer.emote);
    };
    std::visit(
        Overloaded{[&](const Joined &joined) {
                       if (const std::string why = explain(joined.standing); !why.empty())
                           m_notices.toast(text(why));
                   },
                   [&](const Chat &chat) { m_chat.add(chat, room); }, showCheer,
                   [&](const RunAbandoned &abandoned) { m_notices.toast(text(abandoned.reason)); },
                   [&](const Moved &moved) {
                       m_notices.toast(
                           moved.host == m_session->client().me()
                               ? tr("You are hosting now.")
                               : tr("%1 is hosting now.")
                                     .arg(Words::names(m_session->client().room(), {moved.host})));
                   },
                   [&](const Point &point) { m_toasts.notePointer(m_session->show(), point); },
                   [&](const Logged &logged) { noteLogged(logged.entry.event); },
                   // These reach the screens through the Session and its Show.
                   Ignore<Resync, Predicted, AtBatPose, Pong, Attendance, RunOver, CrowdTotals,
                          LinkChanged, Ended>()},
        update);
}

void RoomModel::advance()
{
    if (!m_session)
        return;
    const Show &show = m_session->show();
    const std::vector<FeedLine> feedBefore = show.state().feed;
    const std::vector<Cue> cues = m_session->advance();
    emit advanced(cues);
    m_shop.follow(cues);
    m_soundtrack.follow(show, cues, m_session->now());
    const bool hasChanged = std::exchange(m_isStale, false) || !cues.empty();
    if (hasChanged)
        refresh();
    animate();
    const std::optional<Screen> screenBefore = m_navigator.roomScreen();
    showScreen();
    m_toasts.follow(*m_session, cues, feedBefore);
    if (hasChanged || m_navigator.roomScreen() != screenBefore)
        chooseHints();
    const PlayView &play = m_atBat.play();
    m_hints.advance(
        m_session->now(),
        play.pitching || play.flying || m_session->isFacingPitch() || m_atBat.catching().coming
            || m_pause.takesKeys() || show.shot().segment == Segment::InningEnd || play.tally.shown
            || play.turnOver || show.shot().bossEnters || m_toasts.showsFeat(m_session->now()));
}

void RoomModel::noteLogged(const Event &event)
{
    // The Show would hold a catch back behind the tally of its home run.
    if (const auto *result = std::get_if<game::Catch>(&event);
        result && std::ranges::count(m_session->localSeats(), result->chance.player) > 0)
        m_atBat.noteCatch(*result, m_session->now());
}

void RoomModel::chooseHints()
{
    const ViewContext view = context();
    const RunState *run = view.room.liveRun();
    const std::optional<Screen> screen = m_navigator.roomScreen();
    // Practice has the lesson.
    if (!run || !view.player(view.me) || !m_session->isPlayedByPerson() || run->rules().endless) {
        m_hints.setDue({});
        return;
    }
    const bool newcomer = m_store.profile().runs == 0;
    std::vector<Hint> due;
    QString place;
    if (screen == Screen::Map) {
        due = mapHints(view, m_map.view(), newcomer);
        place = QString("map %1").arg(run->inning);
    } else if (screen == Screen::AtBat) {
        due = atBatHints(view, m_atBat.count(), m_input.prompts(), newcomer);
        place = QString("turn %1").arg(run->turn ? run->turn->start.turn : run->lastTurn.turn);
    } else if (screen == Screen::Shop) {
        due = shopHints(view, m_shop.view(), newcomer);
        place = QString("shop %1 %2").arg(run->inning).arg(m_shop.view().step);
    }
    m_hints.setDue(std::move(due), newcomer ? text(run->setup.runId) + place : QString());
}

void RoomModel::refresh()
{
    const ViewContext view = context();
    m_lobby.refresh(view, m_store.profile(), m_session->attendance());
    publish(this, m_feed, feedCards(m_content, view.room), &RoomModel::feedChanged);
    if (!view.run())
        return;
    publish(this, m_run, runView(view), &RoomModel::runChanged);
    m_atBat.refresh(view);
    if (view.run()->phase == Phase::Shop)
        m_shop.refresh(view, m_session->show().pointers());
    if (view.run()->phase == Phase::Map)
        m_map.refresh(view);
    publish(this, m_nextSeat, playerCard(view, seatAfter(m_session->localSeats(), view.me)),
            &RoomModel::nextSeatChanged);
    if (view.run()->phase == Phase::Over)
        publish(this, m_results, resultsView(view, m_award), &RoomModel::resultsChanged);
    const bool mayGoOn = view.me != nobody || !m_session->client().room().run;
    publish(this, m_mayPlayAgain, mayGoOn && !m_session->ended(), &RoomModel::mayPlayAgainChanged);
}

void RoomModel::animate()
{
    const Show &show = m_session->show();
    const Instant now = m_session->now();
    m_pause.setFacingPitch(m_session->isFacingPitch());
    StatusView status =
        statusView(show, now, m_session->standing(), m_session->reconnectTimeLeft());
    status.everyoneIsHere = areAllAmong(show.state().roster.players, m_session->localSeats());
    publish(this, m_status, status, &RoomModel::statusChanged);
    m_atBat.animate(m_content, show, now, m_session->moment().stance);
    const TurnDriver *turn = m_session->client().turn();
    m_atBat.showOwnTurn(turn ? turn->waitingMoves() : WaitingMoves(),
                        m_session->overchargeSeconds());
    // Someone who was reading the cards while they waited must see that they are up.
    if (!std::exchange(m_wasBatting, turn != nullptr) && turn)
        m_pause.setCardsWanted(false);
    if (show.state().run) {
        publish(this, m_shot, shotView(context(), show), &RoomModel::shotChanged);
        m_atBat.showCatch(context(), show, now, m_session->localSeats());
    }
    m_emotes.setAvailable(mayEmote());
    applyPause();
}

bool RoomModel::mayEmote() const
{
    const Show &show = m_session->show();
    const Screen screen = screenOf(show.shot().segment);
    // The picker would take the keys that bat and catch.
    const bool needsKeys = m_atBat.catching().coming || m_session->client().turn();
    const bool hasCompany = show.state().run && show.state().run->rules().multiplayer;
    return show.me() != nobody && !m_pause.takesKeys()
           && (screen == Screen::Lobby || (screen == Screen::AtBat && hasCompany && !needsKeys));
}

void RoomModel::showScreen()
{
    const Show &show = m_session->show();
    const Segment segment = show.shot().segment;
    // The log is ahead of the picture, so the dashboard closes before this player's turn is shown.
    if (m_session->client().turn() || segment == Segment::Results)
        m_wantsDashboard = false;
    const bool watchesRun =
        show.me() == nobody && segment >= Segment::Map && segment < Segment::Results;
    const Screen screen = watchesRun || (m_wantsDashboard && screenOf(segment) == Screen::AtBat)
                              ? Screen::Dashboard
                              : screenOf(segment);
    if (screen == m_navigator.roomScreen())
        return;
    m_navigator.setRoomScreen(screen);
    if (screen == Screen::Lobby) {
        // The last run has paid since the seat was taken: there may be a new level, or a new park.
        m_award.reset();
        m_store.reload();
    }
}

ViewContext RoomModel::context() const
{
    return {m_content, m_session->show().state(), m_session->show().me()};
}

std::optional<Moment> RoomModel::moment() const
{
    if (!m_session || m_session->show().shot().segment == Segment::Connecting)
        return std::nullopt;
    Moment moment = m_session->moment();
    moment.camera = m_atBat.camera();
    return moment;
}

void RoomModel::send(const Message &message)
{
    if (m_session)
        m_session->send(message);
}

void RoomModel::applyPause()
{
    if (!m_session)
        return;
    m_session->routeInput(m_pause.takesKeys() || m_emotes.isPicking(),
                          m_navigator.roomScreen() == Screen::Dashboard);
    m_session->setPaused(m_pause.holdsPitches());
}

void RoomModel::press(InputAction action)
{
    if (action == InputAction::CallTime)
        toggleTime();
    else if (action == InputAction::SwapPocket)
        swapPocket();
    else if (action >= InputAction::Trick1 && action <= InputAction::Trick4)
        useTrick(int(action) - int(InputAction::Trick1));
    else if (m_session && !m_session->client().turn())
        m_atBat.press(action);
}

void RoomModel::switchSeat()
{
    if (m_session && m_nextSeat.taken)
        m_session->setActiveSeat(PlayerId(m_nextSeat.playerId));
}

void RoomModel::placeGlove(int section)
{
    if (m_session)
        m_session->placeGlove(section);
}

void RoomModel::swapPocket()
{
    // A swap in a bag that the HUD hides would only delay the pitch.
    const TurnDriver *turn = m_session ? m_session->client().turn() : nullptr;
    if (turn && bagMatters(m_content, turn->run(), *turn->run().player(m_session->client().me())))
        m_session->swapPocket();
}

void RoomModel::useTrick(int place)
{
    const auto trick = m_run.me.tricks.value(place).value<ItemCard>();
    if (!m_session || !trick.trick)
        return;
    if (trick.forShop) {
        m_notices.toast(tr("%1 is used in the shop.").arg(trick.name));
        return;
    }
    if (m_atBat.count().encore) {
        m_notices.toast(tr("Tricks are not used in an encore."));
        return;
    }
    const TurnDriver *turn = m_session->client().turn();
    const bool isDoneAtOnce = turn && turn->isBetweenPitches(m_session->now());
    const int moves = turn ? turn->run().turnOrNone().moves : 0;
    m_session->useTrick(place);
    turn = m_session->client().turn();
    m_toasts.noteWaitingTricks(turn);
    if (isDoneAtOnce && turn && turn->run().turnOrNone().moves == moves)
        m_toasts.toastUselessTrick(trick.itemId.toStdString());
}

void RoomModel::proceed()
{
    if (m_session)
        m_session->proceed();
}

void RoomModel::skip()
{
    if (m_session)
        m_session->skip();
}

void RoomModel::toggleTime()
{
    if (m_status.mayCallTime || m_status.mayResume)
        send(Command(TimeCall{.called = m_status.mayCallTime}));
}

void RoomModel::comeBack()
{
    if (m_session)
        m_session->comeBack();
}

} // namespace hrd::app
