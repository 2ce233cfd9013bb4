#include "net/tcp/Announcement.h"
#include "tests/Namespace.h"

using namespace hrd::test;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    const std::optional<Announcement> heard =
        fromDatagram(QByteArrayView(data, qsizetype(size)).toByteArray());
    if (!heard)
        return 0;
    LanDirectory directory({});
    directory.hear(*heard, "10.0.0.1", {});
    for (const LanGame &game : directory.games({}))
        std::ignore = parseInvite(game.invite.toString());
    return 0;
}
