#include "app/connection/Connection.h"
#include "app/storage/ContentLoader.h"
#include "game/core/ShortNumber.h"
#include "tests/harness/Harness.h"
#include "tests/overlay/browser/Browser.h"
#include "tests/processes/HrdProcess.h"

#include <QDir>
#include <QJsonArray>

#include <csignal>

using namespace hrd::test;

namespace {

/// The events of the log that come after `seq`, up to the run's end.
QList<QJsonObject> logOf(const HrdProcess &process, int seq)
{
    const int last = process.lines("RoundEnd").last()["seq"].toInt();
    QList<QJsonObject> log = process.lines();
    log.removeIf([&](const QJsonObject &line) {
        return line["seq"].toInt() <= seq || line["seq"].toInt() > last;
    });
    return log;
}

QJsonArray homeRunAlertsFor(const QList<QJsonObject> &log)
{
    QJsonArray alerts;
    for (const QJsonObject &line : log) {
        if (line["outcome"] == "homeRun")
            alerts << QString("%1 FT").arg(line["distanceFt"].toInt());
    }
    return alerts;
}

/// Notes each home run's alert as the page gets it, and how long after the window showed it.
const QString noteAlerts = R"(
    window.alerts = [];
    window.delays = [];
    receive = (receive => message => {
        receive(message);
        if (message.event === "homeRun") {
            alerts.push(document.querySelector("#alert .number")?.textContent);
            delays.push(Date.now() - message.sentAtMs);
        }
    })(receive))";

} // namespace

/// Real processes, real sockets and a real browser.
class TestBroadcast : public QObject
{
    Q_OBJECT

private slots:
    void theWindowTheOverlayAndTheReplaysAgreeWithTheServer();
};

void TestBroadcast::theWindowTheOverlayAndTheReplaysAgreeWithTheServer()
{
    const QTemporaryDir folder;
    Browser browser;
    HrdProcess server({"serve", "--bind", "127.0.0.1", "--port", "0", "--start-at", "2", "--once",
                       "--time-scale", "60", "--seed", "5", "--record",
                       folder.filePath("server.hrdreplay")});
    const HrdProcess bot({"bot", server.invite()});

    // The other bot is played here, so that it can hold the run under TIME while the window opens.
    Connection caller(loadContent(), dialerFor(parseInvite(server.invite()).invite.value()),
                      {{"Caller"}}, BotPlayerOptions());
    connect(&caller, &Connection::updated, [&](const Update &update) {
        const auto *logged = std::get_if<Logged>(&update);
        const auto *start = logged ? std::get_if<RoundStart>(&logged->entry.event) : nullptr;
        if (start && start->inning == 2)
            caller.send(Command(TimeCall{.called = true}));
    });
    server.await("TimeCall");
    HrdProcess window({"--watch", server.watchInvite(), "--data-dir", folder.path(),
                       "--overlay-port", "0", "--size", "640x360", "--quality", "low"},
                      {}, "homerun-derby");
    Tab overlay = browser.open(window.await("listening")["overlayUrl"].toString());
    const int joinedAt = window.await("snapshot")["atSeq"].toInt();
    QTRY_VERIFY_WITH_TIMEOUT(overlay.text("#score").startsWith("INNING 2"), HrdProcess::timeoutMs);
    overlay.value(noteAlerts);

    caller.send(Command(TimeCall{.called = false}));
    QTRY_VERIFY_WITH_TIMEOUT(!server.lines("result").isEmpty(), 4 * HrdProcess::timeoutMs);

    const QJsonObject result = server.await("result");
    const QList<QJsonObject> log = logOf(server, joinedAt);
    QCOMPARE(window.await("result"), result);
    QCOMPARE(logOf(window, joinedAt), log);
    const qint64 score = result["totalScore"].toInteger();
    QTRY_COMPARE_WITH_TIMEOUT(overlay.text("#results .number").remove(',').toStdString(),
                              shortNumber(double(score)).value_or(std::to_string(score)),
                              HrdProcess::timeoutMs);
    QVERIFY(!homeRunAlertsFor(log).isEmpty());
    QCOMPARE(overlay.value("alerts").toArray(), homeRunAlertsFor(log));
    qInfo() << "Alerts took, in ms:"
            << overlay
                   .value("delays.sort((a, b) => a - b), `median ${delays[delays.length >> 1]}, "
                          "most ${delays.at(-1)}, of ${delays.length}`")
                   .toString();

    window.signal(SIGTERM);
    QCOMPARE(window.exitStatus(), 0);
    QCOMPARE(server.exitStatus(), 0);
    const QFileInfoList recorded = QDir(folder.filePath("replays")).entryInfoList(QDir::Files);
    QCOMPARE(recorded.size(), 1);
    for (const QString &path : {folder.filePath("server.hrdreplay"), recorded.first().filePath()}) {
        HrdProcess replay({"replay", path});
        QCOMPARE(replay.exitStatus(), 0);
        QCOMPARE(replay.await("result"), result);
        QCOMPARE(logOf(replay, joinedAt), log);
    }
}

HRD_SUITE(TestBroadcast)
#include "TestBroadcast.moc"
