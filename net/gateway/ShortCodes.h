#pragma once

#include "net/gateway/GatewayMessages.h"
#include "net/peer/RateLimit.h"

#include <deque>
#include <functional>
#include <map>

namespace hrd::net::gateway {

/// Gives that many random bytes.
using RandomSource = std::function<std::string(std::size_t count)>;

/// Which room each short code belongs to, and the limits on guessing one.
class ShortCodes
{
public:
    static constexpr RateLimit guessesOfOneAddress{0.1, 10};
    static constexpr RateLimit guessesInAll{2, 200};

    explicit ShortCodes(RandomSource random);

    [[nodiscard]] std::string issue(const std::string &roomId);
    void restore(const std::string &code, const std::string &roomId) { m_rooms[code] = roomId; }
    void retire(const std::string &code);

    /// The room's id, or why there is none. Once a limit is reached, right codes are refused too;
    /// otherwise the limit would stop no guessing.
    [[nodiscard]] std::variant<std::string, Cause> find(const std::string &code,
                                                        const std::string &address, RealTime now);

private:
    RandomSource m_random;
    std::map<std::string, std::string> m_rooms;
    /// The latest codes that have stopped working, so that these are told from mistakes.
    std::deque<std::string> m_retired;
    RateLimit m_allGuesses = guessesInAll;
    /// Only for addresses that have guessed wrong lately.
    std::map<std::string, RateLimit> m_guesses;
};

} // namespace hrd::net::gateway
