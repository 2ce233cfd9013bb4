#include "app/connection/RunAutosave.h"

#include "game/core/Overloaded.h"
#include "game/run/Records.h"

#include <spdlog/spdlog.h>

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
    writeCardsMet();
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

void RunAutosave::setCouch(const std::vector<SavedCouchSeat> &couch)
{
    if (std::exchange(m_couch, couch) != couch && m_run)
        save();
}

void RunAutosave::save()
{
    std::optional<SavedRun> current = saveOf(m_connection.client(), m_invite);
    if (!current || current->room.run->setup.runId == m_closedRunId)
        return;
    noteInProfile(*current->room.run);
    m_run = current->room.run->setup;
    current->couch = m_couch;
    current->otherInvites = m_otherInvites;
    m_writer.start([this, number = ++m_savesAsked, saved = std::move(*current)] {
        // On a slow disk only the latest state is worth writing.
        if (number == m_savesAsked || !saved.room.liveRun())
            reportingFailure([&] { m_folder.save(saved); });
    });
}

void RunAutosave::noteInProfile(const RunState &run)
{
    if (!run.rules().counts())
        return;
    // Giving a daily run up must not earn another first try.
    if (!run.rules().date.empty() && (!m_run || m_run->runId != run.setup.runId)) {
        m_writer.start([this, run] {
            reportingFailure([&] {
                m_folder.editProfile([&](Profile &profile) { noteDailyTry(profile, run); });
            });
        });
    }
    const PlayerId me = m_connection.client().me();
    for (const Player &player : run.players) {
        if (player.seat.id != me && player.seat.couchOf != me)
            continue;
        for (const std::string &id : cardsInView(run, player.seat.id)) {
            if (!id.empty() && m_met.insert(id).second)
                m_newlyMet.push_back(id);
        }
    }
    if (std::exchange(m_phase, run.phase) != run.phase)
        writeCardsMet();
}

void RunAutosave::writeCardsMet()
{
    if (m_newlyMet.empty())
        return;
    m_writer.start([this, ids = std::exchange(m_newlyMet, {})] {
        try {
            m_folder.editProfile([&](Profile &profile) { noteMet(profile, ids); });
        } catch (const FileError &error) {
            // That is not worth a dialog in the middle of a run. The payout reports the cause.
            spdlog::debug("The cards met were not saved: {}", error.what());
        }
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
    writeCardsMet();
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
