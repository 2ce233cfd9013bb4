#include "app/runtime/RunKeeper.h"

#include "game/core/Overloaded.h"

namespace hrd {

RunKeeper::RunKeeper(Session &session, DataFolder folder, const QString &invite)
    : m_session(session)
    , m_folder(std::move(folder))
    , m_invite(invite.toStdString())
{
    m_writer.setMaxThreadCount(1);
    connect(&session, &Session::updated, this, &RunKeeper::take);
}

RunKeeper::~RunKeeper()
{
    m_writer.waitForDone();
}

void RunKeeper::take(const Update &update)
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

void RunKeeper::save()
{
    const Client &client = m_session.client();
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

void RunKeeper::pay(const RunOver &over)
{
    if (!over.run.player(over.me))
        return;
    m_run = over.run.setup;
    // The finished run stays on disk until it has paid, and the profile knows which runs have.
    guarded([&] {
        std::optional<Award> award;
        m_folder.editProfile([&](Profile &profile) {
            award = payOut(m_session.content(), profile, over.run, over.me);
        });
        forget();
        if (award)
            emit awarded(*award);
    });
}

void RunKeeper::abandon()
{
    forget();
}

void RunKeeper::forget()
{
    if (!m_run)
        return;
    m_closedRunId = m_run->runId;
    m_writer.waitForDone();
    guarded([&] { m_folder.forget(*m_run); });
    m_run.reset();
}

void RunKeeper::guarded(const std::function<void()> &work)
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

} // namespace hrd
