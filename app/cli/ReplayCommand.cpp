#include "app/cli/Commands.h"
#include "app/cli/EventPrinter.h"
#include "app/process/Flags.h"
#include "app/process/JsonLines.h"
#include "app/process/Output.h"
#include "app/replay/Replay.h"

namespace hrd::app {

namespace {

/// Prints the events from the entry `from` on, after a snapshot of whatever came before it.
void printEvents(const Replay &replay, std::int64_t from, EventPrinter &printer)
{
    RoomState room;
    std::int64_t printedSeq = 0;
    bool printedResult = false;
    const auto catchUp = [&] {
        if (std::exchange(printedSeq, room.seq) != room.seq)
            printer.printUpdate(Resync{room});
        if (room.run && !room.liveRun() && !std::exchange(printedResult, true))
            printer.printUpdate(RunOver{*room.run});
    };
    for (const Recorded &recorded : replay.records) {
        if (const Entry *entry = entryIn(recorded); entry && entry->seq >= from) {
            catchUp();
            printer.printUpdate(Logged{*entry});
            printedSeq = entry->seq;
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
    printEvents(replay, flags.wholeNumber("from", 0, replay.last.seq).value_or(0), printer);
    if (replay.completeness == Completeness::Complete)
        return ExitStatus::Done;
    if (flags.has("json"))
        printJsonLine({{"event", "cut"},
                       {"reason", replay.note.toStdString()},
                       {"atSeq", qint64(replay.last.seq)}});
    printProblem(replay.note.toStdString());
    return replay.completeness == Completeness::Damaged ? ExitStatus::BadInput : ExitStatus::Done;
}

} // namespace hrd::app
