#include "net/client/SentCommands.h"

#include <utility>

namespace hrd::net {

namespace {

/// Far more than a batter sends before a lost link is noticed.
constexpr std::size_t keptTurnCommands = 128;

} // namespace

void SentCommands::noteSent(const Command &command, RealTime now)
{
    if (const auto *request = std::get_if<ShopRequest>(&command)) {
        m_purchases.push_back({*request, now});
    } else if (std::holds_alternative<AtBatBegin>(command)
               || std::holds_alternative<AtBatPitch>(command)
               || std::holds_alternative<AtBatSwing>(command)
               || std::holds_alternative<AtBatTake>(command)
               || std::holds_alternative<PocketSwap>(command)
               || std::holds_alternative<UseTrick>(command)) {
        if (m_turn.size() == keptTurnCommands)
            m_turn.pop_front();
        m_turn.push_back(command);
    }
}

void SentCommands::noteLogged(const Event &event, PlayerId me)
{
    const auto *deal = std::get_if<ShopAction>(&event);
    if (!deal || deal->player != me)
        return;
    const auto answered = std::ranges::find_if(m_purchases, [deal](const Purchase &each) {
        const ShopRequest &request = each.request;
        return request.action == deal->action
               && (!namesACard(request.action)
                   || (request.itemId == deal->itemId && request.place == deal->place));
    });
    // Any that were sent before it have been refused.
    if (answered != m_purchases.end())
        m_purchases.erase(m_purchases.begin(), answered + 1);
}

void SentCommands::notePong(const Pong &pong)
{
    std::erase_if(m_purchases, [&](const Purchase &each) { return each.sentAt < pong.sentAt; });
}

std::vector<ShopRequest> SentCommands::takePurchases()
{
    std::vector<ShopRequest> requests;
    for (Purchase &purchase : std::exchange(m_purchases, {}))
        requests.push_back(std::move(purchase.request));
    return requests;
}

} // namespace hrd::net
