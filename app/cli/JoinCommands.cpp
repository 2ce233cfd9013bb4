#include "app/cli/Commands.h"
#include "app/cli/EventPrinter.h"
#include "app/cli/LoadTest.h"
#include "app/cli/RoomOutputs.h"
#include "app/connection/RunAutosave.h"
#include "app/process/Flags.h"
#include "game/core/Overloaded.h"
#include "net/text/Sentences.h"

#include <QEventLoop>

#include <fmt/core.h>

namespace hrd::app {

namespace {

/// Time for a Leave to get out before the process ends.
constexpr std::chrono::milliseconds partingTime{50};

/// Stays in a room until its run is over, or with `follow` for as long as the room lasts.
class Visit
{
public:
    Visit(Connection &connection, bool json, bool follow)
        : m_connection(connection)
        , m_printer(json)
        , m_follow(follow)
    {
        QObject::connect(&connection, &Connection::updated, &m_loop,
                         [this](const Update &update) { take(update); });
        onTermination(m_loop, [this] { m_connection.leave(); });
    }

    void keep(const RunAutosave &autosave)
    {
        QObject::connect(&autosave, &RunAutosave::awarded, &m_loop,
                         [this](const Award &award) { m_printer.awarded(award); });
        QObject::connect(&autosave, &RunAutosave::failed, &m_loop, [this](const QString &sentence) {
            fmt::print(stderr, "hrd: {}\n", sentence.toStdString());
            m_status = ExitStatus::BadInput;
        });
    }

    ExitStatus run()
    {
        m_loop.exec();
        return m_status;
    }

private:
    void take(const Update &update)
    {
        if (m_isLeaving && !std::holds_alternative<Ended>(update))
            return;
        m_printer.tell(update);
        std::visit(Overloaded{[&](const Joined &joined) {
                                  if (joined.standing == Standing::WatchCode
                                      || joined.standing == Standing::RoomFull)
                                      fail(ExitStatus::NotConnected, explain(joined.standing));
                              },
                              [&](const RunOver &) {
                                  m_sawResult = true;
                                  if (!m_follow)
                                      leave();
                              },
                              [&](const RunAbandoned &abandoned) {
                                  if (!m_follow)
                                      fail(ExitStatus::RoomEnded, abandoned.reason);
                              },
                              [&](const Ended &ended) { end(ended); }, [](const auto &) {}},
                   update);
    }

    void end(const Ended &ended)
    {
        const bool closedBetweenRuns = m_sawResult && !m_connection.client().room().liveRun();
        if (ended.ending != Ending::Left && !closedBetweenRuns && !m_isLeaving)
            fail(ended.ending == Ending::NeverIn ? ExitStatus::NotConnected : ExitStatus::RoomEnded,
                 ended.reason);
        QTimer::singleShot(partingTime, &m_loop, &QEventLoop::quit);
    }

    void fail(ExitStatus status, const std::string &reason)
    {
        m_status = status;
        m_printer.ended(reason);
        leave();
    }

    void leave()
    {
        m_isLeaving = true;
        m_connection.leave();
    }

    Connection &m_connection;
    EventPrinter m_printer;
    bool m_follow;
    bool m_sawResult = false;
    bool m_isLeaving = false;
    ExitStatus m_status = ExitStatus::Done;
    QEventLoop m_loop;
};

Invite inviteOperand(const Flags &flags)
{
    if (flags.operands().isEmpty())
        throw UsageError("An invite is needed, such as hrd://ADDRESS:PORT/CODE.");
    return Flags::invite(flags.operands().first());
}

std::string nameOr(const Flags &flags, const char *fallback)
{
    return flags.has("name") ? flags.text("name").toStdString() : fallback;
}

} // namespace

ExitStatus botCommand(const QStringList &arguments)
{
    Flags flags("hrd bot INVITE [FLAGS]",
                "Takes a seat, and plays one run through the same inputs as a person.");
    flags.add("name", "Its name (Bot)", "TEXT");
    flags.add("skill", "novice, average or expert (average)", "NAME");
    flags.add("seed", "The seed of its errors (0)", "N");
    flags.add("data-dir", "Play with the profile in this folder, and be paid into it", "DIR");
    if (!flags.parse(arguments, 1))
        return ExitStatus::Done;

    const Invite invite = inviteOperand(flags);
    const Bot bot{flags.skill("skill").value_or(Skill::Average), flags.seed().value_or(0)};
    const std::shared_ptr<const Content> content = flags.content();
    const std::optional<DataFolder> folder =
        flags.has("data-dir") ? std::optional(DataFolder(flags.text("data-dir"))) : std::nullopt;
    Join join{
        entrantOf(*content, folder ? folder->profile() : Profile(), nameOr(flags, "Bot"), false)};
    // Started again after a crash, it has its seat back.
    if (const std::optional<SavedRun> saved = folder ? folder->checkpoint() : std::nullopt;
        saved && saved->invite == invite.toString().toStdString())
        join.claim = {saved->token, {}};

    Connection connection(content, dialerFor(invite), join, BotPlayerOptions{bot});
    Visit visit(connection, flags.has("json"), false);
    std::optional<RunAutosave> autosave;
    if (folder)
        visit.keep(autosave.emplace(connection, *folder, invite.toString()));
    return visit.run();
}

ExitStatus watchCommand(const QStringList &arguments)
{
    Flags flags("hrd watch INVITE [FLAGS]",
                "Follows one run as a spectator, with either of the room's codes.");
    flags.add("name", "The name that the host sees (Spectator)", "TEXT");
    flags.add("follow", "Stay for the next run, and the next");
    flags.add("count", "Open this many connections, and report on them", "N");
    RoomOutputs::addFlags(flags);
    if (!flags.parse(arguments, 1))
        return ExitStatus::Done;

    const Invite invite = inviteOperand(flags);
    const std::shared_ptr<const Content> content = flags.content();
    if (const std::optional<qint64> count = flags.wholeNumber("count", 1, 100'000)) {
        if (flags.has("record") || flags.has("overlay-port") || flags.has("overlay-files"))
            throw UsageError("--count cannot record or serve the overlay.");
        return LoadTest(content,
                        {invite, int(*count), nameOr(flags, "Spectator"), flags.has("follow")},
                        flags.has("json"))
            .run();
    }
    Connection connection(content, dialerFor(invite, Purpose::WatchOnly),
                          {{nameOr(flags, "Spectator")}, false});
    RoomOutputs outputs(flags, content);
    outputs.follow(connection);
    if (!outputs.overlayUrl().isEmpty())
        EventPrinter(flags.has("json")).listening(outputs.overlayUrl());
    return outputs.finish(Visit(connection, flags.has("json"), flags.has("follow")).run());
}

} // namespace hrd::app
