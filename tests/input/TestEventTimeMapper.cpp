#include "app/input/EventTimeMapper.h"
#include "game/core/Random.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

namespace {

std::int64_t mappedMs(EventTimeMapper &mapper, std::int64_t stampMs, std::int64_t nowMs)
{
    const std::chrono::milliseconds one(1);
    return mapper.map(std::uint32_t(stampMs), InputTime(nowMs * one)).time_since_epoch() / one;
}

} // namespace

/// The window system's timestamps, as steady-clock times.
class TestEventTimeMapper : public QObject
{
    Q_OBJECT

private slots:
    void survivesTheStampsWrappingAround()
    {
        EventTimeMapper mapper;
        QCOMPARE(mappedMs(mapper, 0xFFFF'FFF0, 1000), 1000);
        QCOMPARE(mappedMs(mapper, 0x10, 1200), 1032);
        QCOMPARE(mappedMs(mapper, 0xFFFF'FFFF, 1200), 1015);
    }

    void remembersThroughASilence()
    {
        EventTimeMapper mapper;
        QCOMPARE(mappedMs(mapper, 50, 1000), 1000);
        QCOMPARE(mappedMs(mapper, 600'050, 601'200), 601'000);
    }

    void followsAClockThatJumped()
    {
        EventTimeMapper mapper;
        QCOMPARE(mappedMs(mapper, 50, 1000), 1000);
        for (int second = 1; second < 12; ++second)
            mappedMs(mapper, second * 1000, 90'000 + second * 1000);
        QCOMPARE(mappedMs(mapper, 12'000, 102'200), 102'000);
    }

    void isNeverEarlyNorLaterThanThePromptestRecentEvent()
    {
        Random random(1);
        for (int trial = 0; trial < 200; ++trial) {
            EventTimeMapper mapper;
            const std::int64_t lead = 0xFFFF'FFFF - random.below(20'000) * std::int64_t(trial);
            std::int64_t happened = 0;
            std::int64_t read = 0;
            std::int64_t promptest = INT64_MAX;
            for (int event = 0; event < 40; ++event) {
                happened += random.below(200);
                read = std::max(read, happened + random.below(250));
                promptest = std::min(promptest, read - happened);
                QCOMPARE(mappedMs(mapper, lead + happened, read), happened + promptest);
            }
        }
    }
};

HRD_SUITE(TestEventTimeMapper)
#include "TestEventTimeMapper.moc"
