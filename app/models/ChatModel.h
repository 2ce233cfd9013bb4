#pragma once

#include "app/player/PlayerStore.h"
#include "app/views/View.h"
#include "net/protocol/Messages.h"

#include <QObject>

#include <deque>

namespace hrd::app {

/// One line of chat.
struct ChatCard
{
    HRD_VIEW(ChatCard, chatCard)
    /// −1 for a spectator.
    HRD_FIELD(int, slot)
    HRD_FIELD(QString, text)
};

/// The room's chat. Muting someone also hides their earlier lines, in this window only. STREAMER
/// MODE hides every line.
class ChatModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("RoomModel holds it")
    Q_PROPERTY(QVariantList lines READ lines NOTIFY changed)
    Q_PROPERTY(bool allMuted MEMBER m_allMuted NOTIFY changed)
    Q_PROPERTY(QVariantList mutedPlayers MEMBER m_mutedPlayers NOTIFY changed)

public:
    static constexpr std::size_t keptLines = 20;

    explicit ChatModel(const PlayerStore &store);

    void add(const Chat &chat, const RoomState &room);
    void clear();

    [[nodiscard]] QVariantList lines() const;
    Q_INVOKABLE void say(const QString &typed);
    Q_INVOKABLE void setMuted(int playerId, bool muted);

signals:
    void changed();
    /// A new line that is not muted.
    void heard(const QString &text);
    void requested(const hrd::net::Message &message);

private:
    [[nodiscard]] bool isMuted(PlayerId player) const;

    const PlayerStore &m_store;
    std::deque<std::pair<PlayerId, ChatCard>> m_lines;
    bool m_allMuted = false;
    QVariantList m_mutedPlayers;
};

} // namespace hrd::app
