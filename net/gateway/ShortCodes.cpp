#include "net/gateway/ShortCodes.h"

#include "net/crypto/Base32.h"

namespace hrd::net::gateway {

namespace {

constexpr std::size_t rememberedCodes = 4096;

} // namespace

ShortCodes::ShortCodes(RandomSource random)
    : m_random(std::move(random))
{
}

std::string ShortCodes::issue(const std::string &roomId)
{
    for (;;) {
        std::string code = codeFrom(m_random(shortCodeLength));
        if (std::ranges::count(m_retired, code) == 0 && m_rooms.emplace(code, roomId).second)
            return code;
    }
}

void ShortCodes::retire(const std::string &code)
{
    if (m_rooms.erase(code) == 0)
        return;
    if (m_retired.size() == rememberedCodes)
        m_retired.pop_front();
    m_retired.push_back(code);
}

std::variant<std::string, Cause> ShortCodes::find(const std::string &code,
                                                  const std::string &address, RealTime now)
{
    std::erase_if(m_guesses, [now](const auto &each) { return each.second.isFull(now); });
    const auto guesser = m_guesses.find(address);
    RateLimit own = guesser == m_guesses.end() ? guessesOfOneAddress : guesser->second;
    RateLimit all = m_allGuesses;
    if (!own.allows(now) || !all.allows(now))
        return Cause::TooManyGuesses;
    if (const auto found = m_rooms.find(code); found != m_rooms.end())
        return found->second;
    // Only a wrong guess is counted.
    m_guesses.insert_or_assign(address, own);
    m_allGuesses = all;
    return std::ranges::count(m_retired, code) > 0 ? Cause::ExpiredCode : Cause::UnknownCode;
}

} // namespace hrd::net::gateway
