#pragma once

#include <map>
#include <memory>
#include <string>

namespace hrd::app {

/// Counts how much of something each owner has, such as the connections of each address.
class Quota
{
public:
    /// One unit, which is given back when its last copy is destroyed. The Quota must outlive it.
    using Share = std::shared_ptr<void>;

    explicit Quota(int limit)
        : m_limit(limit)
    {
    }

    /// Null if the owner is at the limit.
    [[nodiscard]] Share take(const std::string &owner = {})
    {
        const auto count = m_counts.try_emplace(owner).first;
        if (count->second >= m_limit)
            return nullptr;
        count->second += 1;
        m_total += 1;
        return {this, [count](Quota *quota) {
                    quota->m_total -= 1;
                    if (--count->second == 0)
                        quota->m_counts.erase(count);
                }};
    }

    [[nodiscard]] int total() const { return m_total; }

private:
    int m_limit;
    int m_total = 0;
    std::map<std::string, int> m_counts;
};

} // namespace hrd::app
