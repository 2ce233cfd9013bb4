#include "app/connection/RunAutosave.h"

#include "game/core/Overloaded.h"

namespace hrd::app {

RunAutosave::RunAutosave(ClientDriver &connection, Payouts &payouts, const QString &invite)
    : m_connection(connection)
    , m_payouts(payouts)
    , m_folder(payouts.folder())
    , m_invite(invite.toStdString())
{
    m_writer.setMaxThreadCount(1);
    connect(&connection, &ClientDriver::updated, this, &RunAutosave::take);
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

void RunAutosave::setWhereabouts(const Whereabouts &whereabouts)
{
    m_invite = whereabouts.invite ? whereabouts.invite->toString().toStdString() : std::string();
    m_otherInvites.clear();
    for (const Invite &other : whereabouts.others)
        m_otherInvites.push_back(other.toString().toStdString());
    if (m_run)
        save();
}

void RunAutosave::save()
{
    std::optional<SavedRun> current = saveOf(m_connection.client(), m_invite);
    if (!current || current->room.run->setup.runId == m_closedRunId)
        return;
    m_run = current->room.run->setup;
    current->otherInvites = m_otherInvites;
    m_writer.start([this, number = ++m_savesAsked, saved = std::move(*current)] {
        // On a slow disk only the latest state is worth writing.
        if (number == m_savesAsked || !saved.room.liveRun())
            reportingFailure([&] { m_folder.save(saved); });
    });
}

void RunAutosave::pay(const RunOver &over)
{
    if (!over.run.player(over.me))
        return;
    // The finished run stays on disk until it has paid, and must not be written again after that.
    m_closedRunId = over.run.setup.runId;
    m_run.reset();
    m_writer.waitForDone();
    m_payouts.pay(over.run, over.me);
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
    reportingFailure([&] { m_folder.forget(*m_run); });
    m_run.reset();
}

void RunAutosave::reportingFailure(const std::function<void()> &work)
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

Whereabouts whereaboutsOf(const SavedRun &saved)
{
    Whereabouts whereabouts{parseInvite(QString::fromStdString(saved.invite)).invite};
    for (const std::string &text : saved.otherInvites) {
        if (const std::optional<Invite> other = parseInvite(QString::fromStdString(text)).invite)
            whereabouts.others.push_back(*other);
    }
    return whereabouts;
}

std::optional<SavedRun> saveOf(const Client &client, const std::string &invite)
{
    const std::optional<RunState> &run = client.room().run;
    if (!run || !run->rules().saved || !run->player(client.me())
        || !client.room().seat(client.me()))
        return std::nullopt;
    return SavedRun{client.room(), client.claim().token, invite};
}

} // namespace hrd::app
