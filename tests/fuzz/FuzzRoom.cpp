#include "net/codec/Encoding.h"
#include "tests/support/TeamContent.h"
#include "tests/support/TestRoom.h"

#include <QByteArray>
#include <array>

using namespace hrd::test;

// The first byte picks the content, and how far the room has been played. Then come records: who
// sends, how long before, the frame's length, and the frame. TestRoom throws if the room then says
// anything that cannot cross the wire. NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    constexpr qsizetype headSize = 3;
    if (size == 0)
        return 0;
    constexpr std::array contents{testContentWithGoal, buildsContent, teamContent};
    TestRoom room(contents.at(data[0] / 5U % contents.size())(300),
                  {.setup = {.seed = 7}, .timeScale = 20});
    for (const char *name : {"First", "Second"})
        room.join(name).pressReady();
    room.playTo(TestRoom::Stage(data[0] % 5));
    const std::array peers{room.player("First").peerId(), room.player("Second").peerId(),
                           room.watch("Watcher").peerId(),
                           room.join(Join{{"Guest"}, false}).peerId()};

    for (QByteArrayView rest(data + 1, qsizetype(size) - 1); rest.size() >= headSize;) {
        const auto head = [&](qsizetype index) { return std::uint8_t(rest.at(index)); };
        const PeerId sender = peers.at(head(0) % peers.size());
        room.step = Millis(1 + 4 * head(1));
        const qsizetype length = std::min<qsizetype>(head(2), rest.size() - headSize);
        const Decoded decoded = decode(rest.sliced(headSize, length).toByteArray().toStdString());
        rest = rest.sliced(headSize + length);

        room.advance(room.step);
        if (decoded.message)
            room.deliver(sender, decoded.message);
        room.settle();
    }
    return 0;
}
