// benchmark-prediction record FILE RUNS: bots play that many runs, and this build's server judges
// them. FILE gets the logs.
// benchmark-prediction predict FILE: this build predicts each play of those logs, as a batter's
// machine would. It fails if one play in 1,000 comes out differently.
//
// Two builds can differ because their maths libraries round differently.

#include "app/storage/ContentLoader.h"
#include "game/run/CoopRules.h"
#include "net/codec/Encoding.h"
#include "tests/support/TestRoom.h"

#include <QCoreApplication>
#include <QFile>

#include <span>

using namespace hrd::test;
using namespace std::chrono_literals;

namespace {

/// A line for each entry, and an empty one after each run.
void record(const Content &content, QFile &file, int runs)
{
    for (int run = 0; run < runs; ++run) {
        const std::string park = content.parks.at(std::size_t(run) % content.parks.size()).id;
        TestRoom room(content, {.setup = {.parkId = park, .seed = Seed(run)}, .startAt = 2});
        room.step = 200ms;
        room.join("First").autoplay({Skill::Expert, Seed(run)});
        room.join("Second").autoplay({Skill::Average, Seed(run)});
        room.runUntil([&] { return room.phase() == Phase::Over; }, 3h);
        for (const Entry &entry : room.log())
            file.write(QByteArray::fromStdString(encode(entry)).toBase64() + '\n');
        file.write("\n");
    }
}

/// The batter's command that began with this event, if one did.
std::optional<Command> commandOf(const Event &event)
{
    if (const auto *pitch = std::get_if<AtBatPitch>(&event))
        return AtBatPitch{.turn = pitch->turn, .pitch = pitch->pitch, .gloves = pitch->gloves};
    if (const auto *swing = std::get_if<AtBatSwing>(&event))
        return AtBatSwing{.turn = swing->turn, .pitch = swing->pitch, .input = swing->input};
    return std::nullopt;
}

struct Count
{
    int plays = 0;
    int different = 0;
};

void predict(const Content &content, std::span<const Entry> log, Count &count)
{
    const CoopRules rules(content);
    RoomState room;
    for (; !log.empty(); apply(room, log.front()), log = log.subspan(1)) {
        const std::optional<Command> command = commandOf(log.front().event);
        if (!command)
            continue;
        const RunState &run = room.run.value();
        const std::vector<Event> predicted = rules.decide(run, run.batter(), *command).events;
        const auto judged = log.first(std::min(predicted.size(), log.size()));
        count.plays += std::holds_alternative<AtBatSwing>(*command) ? 1 : 0;
        if (predicted.empty() || !std::ranges::equal(predicted, judged, {}, {}, &Entry::event))
            ++count.different;
    }
}

int predict(const Content &content, QFile &file)
{
    Count count;
    std::vector<Entry> log;
    for (const QByteArray &line : file.readAll().split('\n')) {
        if (line.isEmpty())
            predict(content, std::exchange(log, {}), count);
        else
            log.push_back(std::get<Entry>(
                decode(QByteArray::fromBase64(line).toStdString()).message.value()));
    }
    std::printf("%d of %d plays were predicted differently\n", count.different, count.plays);
    return count.different * 1000 < count.plays ? 0 : 1;
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const bool records = words.value(1) == "record";
    QFile file(words.value(2));
    if (!file.open(records ? QFile::WriteOnly : QFile::ReadOnly))
        throw std::runtime_error("Usage: benchmark-prediction record FILE RUNS | predict FILE");
    const std::shared_ptr<const Content> content = loadContent();
    if (!records)
        return predict(*content, file);
    record(*content, file, words.value(3).toInt());
    return 0;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 2;
}
