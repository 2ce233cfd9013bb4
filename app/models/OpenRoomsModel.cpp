#include "app/models/OpenRoomsModel.h"

#include "app/storage/ContentLoader.h"
#include "app/views/OpenRoomCard.h"
#include "app/views/Redaction.h"
#include "net/codec/Protocol.h"
#include "net/tcp/Lan.h"

namespace hrd::app {

namespace {

constexpr std::chrono::seconds listingInterval{4};

} // namespace

OpenRoomsModel::OpenRoomsModel(const Content &content, const GatewayChoice &gateway,
                               const PlayerStore &store)
    : m_content(content)
    , m_gateway(gateway)
    , m_store(store)
{
}

void OpenRoomsModel::listenFor(QObject *viewer)
{
    auto *finder = new LanFinder(helloFor(contentHash(m_content)));
    finder->setParent(viewer);
    connect(finder, &LanFinder::changed, this, [this, finder] { list(finder->games()); });
    m_lanProblem = finder->problem();
    m_gatewayProblem.clear();
    m_public.clear();
    m_words.clear();
    m_openSeatsOnly = false;
    list(finder->games());

    auto *timer = new QTimer(viewer);
    timer->callOnTimeout(this, [this, viewer] { askGateway(*viewer); });
    timer->start(listingInterval);
    connect(&m_gateway, &GatewayChoice::changed, viewer,
            [this, viewer, asked = m_gateway.options()]() mutable {
                if (std::exchange(asked, m_gateway.options()) != m_gateway.options())
                    askGateway(*viewer);
            });
    askGateway(*viewer);
}

void OpenRoomsModel::askGateway(QObject &viewer)
{
    delete viewer.findChild<GatewayQuery *>({}, Qt::FindDirectChildrenOnly);
    const std::optional<GatewayOptions> options = m_gateway.options();
    if (!options) {
        if (!m_public.empty() || !m_gatewayProblem.isEmpty())
            list(std::vector<PublicRoom>());
        return;
    }
    const Hello build = helloFor(contentHash(m_content));
    auto *query = new GatewayQuery({options->address}, gateway::ListRooms{build});
    query->setParent(&viewer);
    connect(query, &GatewayQuery::failed, this,
            [this](const QString &reason) { list({}, reason); });
    connect(query, &GatewayQuery::answered, this,
            [this, build, address = options->address](const gateway::Reply &reply) {
                list(publicRoomsIn(reply, address, build));
            });
}

void OpenRoomsModel::filter(const QString &words, bool openSeatsOnly)
{
    m_words = words.simplified().split(' ', Qt::SkipEmptyParts);
    m_openSeatsOnly = openSeatsOnly;
    refresh();
}

void OpenRoomsModel::list(const std::vector<LanGame> &games)
{
    m_onLan.clear();
    for (const LanGame &each : games)
        m_onLan.push_back(asListed(each));
    refresh();
}

void OpenRoomsModel::list(std::vector<PublicRoom> rooms, const QString &problem)
{
    m_gatewayProblem = problem;
    m_public = std::move(rooms);
    refresh();
}

QString OpenRoomsModel::problem() const
{
    return redacted(m_gatewayProblem.isEmpty() ? m_lanProblem : m_gatewayProblem,
                    m_store.settings());
}

void OpenRoomsModel::refresh()
{
    m_rooms.clear();
    m_total = int(m_onLan.size() + m_public.size());
    for (const std::vector<PublicRoom> *rooms : {&m_onLan, &m_public}) {
        for (const PublicRoom &room : *rooms) {
            const RoomCard card = openRoomCard(m_content, room, rooms == &m_public);
            const auto hasWord = [text = card.name + ' ' + card.detail](const QString &word) {
                return text.contains(word, Qt::CaseInsensitive);
            };
            if (std::ranges::all_of(m_words, hasWord)
                && (!m_openSeatsOnly || room.obstacle.empty()))
                m_rooms << QVariant::fromValue(card);
        }
    }
    emit changed();
}

} // namespace hrd::app
