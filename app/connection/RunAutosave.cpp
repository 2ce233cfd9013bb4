#include "app/connection/RunAutosave.h"

#include "game/core/Overloaded.h"

namespace hrd::app {

RunAutosave::RunAutosave(Connection &connection, DataFolder folder, const QString &invite)
    : m_connection(connection)
    , m_folder(std::move(folder))
    , m_invite(invite.toStdString())
{
    m_writer.setMaxThreadCount(1);
    connect(&connection, &Connection::updated, this, &RunAutosave::take);
}

RunAutosave::~RunAutosave()
{
    m_writer.waitForDone();
}

void RunAutosave::take(const Update &update)
{
    std::visit(Overloaded{[this](const Logged &) { save(); }, [this](const Resync &) { save(); },
                          [this](const RunOver &over) { pay(over); },
                          [this](const RunAbandoned &) { forget(); },
                          [this](const Ended &ended) {
                              if (ended.ending == Ending::Left && !m_invite.empty())
                                  forget();
                          },
                          [](const auto &) {}},
               update);
}

void RunAutosave::save()
{
    const Client &client = m_connection.client();
    const std::optional<RunState> &run = client.room().run;
    if (!run || run->setup.mode == Mode::Practice || run->setup.runId == m_closedRunId
        || !run->player(client.me()) || !client.room().seat(client.me()))
        return;
    m_run = run->setup;
    m_writer.start([this, number = ++m_savesAsked,
                    saved = SavedRun{client.room(), client.claim().token, m_invite}] {
        // On a slow disk only the latest state is worth writing.
        if (number == m_savesAsked)
            guarded([&] { m_folder.save(saved); });
    });
}

void RunAutosave::pay(const RunOver &over)
{
    if (!over.run.player(over.me))
        return;
    m_run = over.run.setup;
    // The finished run stays on disk until it has paid, and the profile knows which runs have.
    guarded([&] {
        std::optional<Award> award;
        m_folder.editProfile([&](Profile &profile) {
            award = payOut(m_connection.content(), profile, over.run, over.me);
        });
        forget();
        if (award)
            emit awarded(*award);
    });
}

void RunAutosave::abandon()
{
    forget();
}

void RunAutosave::forget()
{
    if (!m_run)
        return;
    m_closedRunId = m_run->runId;
    m_writer.waitForDone();
    guarded([&] { m_folder.forget(*m_run); });
    m_run.reset();
}

void RunAutosave::guarded(const std::function<void()> &work)
{
    try {
        work();
    } catch (const FileError &error) {
        QMetaObject::invokeMethod(this,
                                  [this, sentence = QString(error.what()), path = error.path()] {
                                      if (std::exchange(m_lastFailure, sentence) != sentence)
                                          emit failed(sentence, path);
                                  });
    }
}

SeatClaim claimOf(const SavedRun &saved)
{
    return {saved.token, saved.room.run ? saved.room.run->setup.runId : std::string()};
}

} // namespace hrd::app
