#include "app/scene/Scene.h"
#include "app/show/Show.h"
#include "game/run/CoopRules.h"
#include "game/run/NewRun.h"
#include "net/codec/Codec.h"
#include "net/codec/Framing.h"
#include "net/codec/Protocol.h"
#include "net/protocol/ContentLayouts.h"
#include "tests/Namespace.h"

#include <fstream>
#include <iostream>
#include <sstream>

// Goes from the bytes of a room's stream to a Scene. It is not a Qt Test, since it must link no Qt.

using namespace hrd::test;

namespace {

std::optional<Content> readContent(const std::string &folder)
{
    Content content;
    Reader reader;
    layout<Content>.forEach([&](const auto &part) {
        std::ostringstream text;
        text << std::ifstream(folder + '/' + part.name + ".json").rdbuf();
        readInto(part.of(content), parseJson(text.str()).value.value_or(Json()), Form::Named,
                 reader, part.limits);
    });
    return reader.problems().empty() ? std::optional(content) : std::nullopt;
}

/// A solo run up to its first pitch, as a server would send it. `room` is left as the log leaves
/// it.
std::string streamOfFirstPitch(const Content &content, RoomState &room)
{
    std::vector<Message> messages;
    const auto log = [&](const std::vector<Event> &events) {
        for (const Event &event : events) {
            const Entry entry{room.seq + 1, {}, event};
            apply(room, entry);
            messages.emplace_back(entry);
        }
    };
    const PlayerId me{0};
    const Seat seat{{.name = "Solo", .batterId = content.batters.front().id}, me};
    const CoopRules rules(content);
    log({Roster{{seat}, me},
         newRun(content, {.runId = "run", .parkId = content.parks.front().id, .mode = Mode::Solo},
                {seat})});
    for (const Command &command :
         {Command(PlayBall()), Command(IntroDone()), Command(AtBatBegin{.turn = 1}),
          Command(AtBatPitch{.turn = 1, .pitch = 1})}) {
        log(rules.decide(room, me, command).events);
        log(rules.followUp(*room.run));
    }
    return pack(messages);
}

} // namespace

int main(int argc, char **argv)
{
    const std::optional<Content> content = argc == 2 ? readContent(argv[1]) : std::nullopt;
    if (!content) {
        std::cerr << "The content folder cannot be read.\n";
        return 1;
    }

    RoomState sent;
    Show show(*content);
    show.take(Resync(), {});
    for (const Message &message : unpack(streamOfFirstPitch(*content, sent)))
        show.take(Logged{std::get<Entry>(message)}, {});
    const Instant now{1400};
    show.advance(now);
    const Moment moment = show.moment(now);
    const scene::Scene picture = scene::compose(*content, moment, {});

    const bool isRight = show.state().run && stateHash(*show.state().run) == stateHash(*sent.run)
                         && moment.pitch && picture.actors.size() >= 2;
    std::cout << (isRight ? "1 passed, 0 failed\n" : "0 passed, 1 failed\n");
    return isRight ? 0 : 1;
}
