#include "app/models/ChatModel.h"

#include "app/views/Words.h"
#include "app/words/Names.h"

namespace hrd::app {

ChatModel::ChatModel(const PlayerStore &store)
    : m_store(store)
{
    connect(&store, &PlayerStore::changed, this, &ChatModel::changed);
}

void ChatModel::add(const Chat &chat, const RoomState &room)
{
    const Seat *seat = room.seat(chat.player);
    const ChatCard line{seat ? seat->slot : -1,
                        tr("%1: %2").arg(isolatedName(chat.name), text(chat.text))};
    if (m_lines.size() == keptLines)
        m_lines.pop_front();
    m_lines.emplace_back(chat.player, line);
    emit changed();
    if (!isMuted(chat.player))
        emit heard(line.text);
}

void ChatModel::clear()
{
    m_lines.clear();
    m_mutedPlayers.clear();
    emit changed();
}

QVariantList ChatModel::lines() const
{
    QVariantList lines;
    for (const auto &[player, line] : m_lines) {
        if (!isMuted(player))
            lines << QVariant::fromValue(line);
    }
    return lines;
}

void ChatModel::say(const QString &typed)
{
    if (!typed.trimmed().isEmpty())
        emit requested(Notice(Chat{.text = typed.toStdString()}));
}

void ChatModel::setMuted(int playerId, bool muted)
{
    m_mutedPlayers.removeAll(playerId);
    if (muted)
        m_mutedPlayers << playerId;
    emit changed();
}

bool ChatModel::isMuted(PlayerId player) const
{
    return m_store.settings().stream.streamerMode || m_allMuted
           || m_mutedPlayers.contains(int(player));
}

} // namespace hrd::app
