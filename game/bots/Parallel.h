#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace hrd::game {

/// Returns `work(0)` to `work(count - 1)`, worked out on every core.
template <typename Work>
[[nodiscard]] auto mapInParallel(int count, Work work)
{
    auto results = std::vector<decltype(work(0))>(std::size_t(count));
    std::atomic<int> next = 0;
    const auto workOn = [&] {
        for (int index = next++; index < count; index = next++)
            results[std::size_t(index)] = work(index);
    };
    std::vector<std::future<void>> others;
    for (int core = 1; core < std::min(int(std::thread::hardware_concurrency()), count); ++core)
        others.push_back(std::async(std::launch::async, workOn));
    workOn();
    for (std::future<void> &other : others)
        other.get();
    return results;
}

} // namespace hrd::game
