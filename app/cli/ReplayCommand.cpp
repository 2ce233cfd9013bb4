#include "app/cli/Commands.h"
#include "app/cli/EventPrinter.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/replay/Replay.h"

#include <fmt/core.h>

namespace hrd::app {

namespace {

/// Tells the story from the entry `from` on, after a snapshot of whatever came before it.
void narrate(const Replay &replay, std::int64_t from, EventPrinter &printer)
{
    RoomState room;
    std::int64_t toldSeq = 0;
    bool toldResult = false;
    const auto catchUp = [&] {
        if (std::exchange(toldSeq, room.seq) != room.seq)
            printer.tell(Resync{room});
        if (room.run && !room.liveRun() && !std::exchange(toldResult, true))
            printer.tell(RunOver{*room.run});
    };
    for (const Recorded &recorded : replay.story) {
        if (const auto *entry = std::get_if<Entry>(&recorded); entry && entry->seq >= from) {
            catchUp();
            printer.tell(Logged{*entry});
            toldSeq = entry->seq;
        }
        foldRecorded(room, recorded);
    }
    catchUp();
}

} // namespace

ExitStatus replayCommand(const QStringList &arguments)
{
    Flags flags("hrd replay FILE [FLAGS]", "Prints the events of a replay, and its result.");
    flags.add("from", "Start at this event, from a snapshot of the room before it", "SEQ");
    if (!flags.parse(arguments, 1))
        return ExitStatus::Done;
    if (flags.operands().isEmpty())
        throw UsageError("A replay is needed, such as run.hrdreplay.");

    const Replay replay = loadReplay(flags.operands().first());
    EventPrinter printer(flags.has("json"));
    narrate(replay, flags.wholeNumber("from", 0, replay.last.seq).value_or(0), printer);
    if (replay.flaw == Flaw::None)
        return ExitStatus::Done;
    if (flags.has("json"))
        printJsonLine({{"event", "cut"},
                       {"reason", replay.note.toStdString()},
                       {"atSeq", qint64(replay.last.seq)}});
    fmt::print(stderr, "hrd: {}\n", replay.note.toStdString());
    return replay.flaw == Flaw::Damaged ? ExitStatus::BadInput : ExitStatus::Done;
}

} // namespace hrd::app
