#pragma once

#include "game/core/GameClock.h"
#include "net/protocol/Messages.h"

#include <deque>

namespace hrd::net {

/// The commands that may have been lost with a link, and must still happen once: purchases, and
/// the pitches and swings of the present turn.
class SentCommands
{
public:
    void noteSent(const Command &command, RealTime now);
    /// Forgets the purchase that the event answers, if any.
    void noteLogged(const Event &event, PlayerId me);
    /// The room answers in order, so it has dealt with whatever was sent before that Ping.
    void notePong(const Pong &pong);

    [[nodiscard]] const std::deque<Command> &ofTurn() const { return m_turn; }
    void forgetTurn() { m_turn.clear(); }

    [[nodiscard]] bool hasPurchases() const { return !m_purchases.empty(); }
    [[nodiscard]] std::vector<ShopRequest> takePurchases();

private:
    /// A request to the shop that the room has not answered.
    struct Purchase
    {
        ShopRequest request;
        RealTime sentAt{};
    };

    std::deque<Command> m_turn;
    std::vector<Purchase> m_purchases;
};

} // namespace hrd::net
