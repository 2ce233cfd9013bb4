#include "app/replay/Replay.h"
#include "tests/harness/Harness.h"
#include "tests/processes/HrdProcess.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpSocket>
#include <QTemporaryDir>

#include <csignal>
#include <set>

using namespace hrd::test;

/// The replays and the overlay of `hrd serve` and `hrd watch`.
class TestRoomOutputs : public QObject
{
    Q_OBJECT

    const QStringList m_serve{"serve",        "--bind", "127.0.0.1",    "--port", "0",
                              "--difficulty", "legend", "--time-scale", "200"};

    static QJsonDocument overlayStateOf(HrdProcess &process)
    {
        const QUrl url(process.await("listening")["overlayUrl"].toString());
        QTcpSocket socket;
        socket.connectToHost(url.host(), quint16(url.port()));
        socket.write("GET /state.json HTTP/1.1\r\nHost: localhost\r\n\r\n");
        socket.waitForDisconnected();
        const QByteArray reply = socket.readAll();
        return QJsonDocument::fromJson(reply.mid(reply.indexOf("\r\n\r\n")));
    }

private slots:
    void recordingTwiceUnderOneNameLosesNoRun()
    {
        const QTemporaryDir folder;
        const QDir files(folder.path());
        std::vector<std::string> runIds;
        for (int start = 0; start < 2; ++start) {
            HrdProcess server(
                m_serve
                + QStringList{"--start-at", "1", "--record", files.filePath("run.hrdreplay")});
            HrdProcess watcher({"watch", server.watchInvite(), "--follow", "--record",
                                files.filePath("seen.hrdreplay")});
            watcher.await("joined");
            for (int run = 0; run < 2; ++run) {
                HrdProcess bot({"bot", server.invite(), "--skill", "novice"});
                QCOMPARE(bot.exitStatus(), 0);
                runIds.push_back(bot.await("result")["runId"].toString().toStdString());
            }
            server.signal(SIGTERM);
            QCOMPARE(server.exitStatus(), 0);
            QCOMPARE(watcher.exitStatus(), 0);
            QCOMPARE(server.errors().count("is now"), 2 * start);
        }

        const auto runIn = [&](const QString &name) {
            return loadReplay(files.filePath(name), Depth::Summary).last.run->setup.runId;
        };
        for (const QString stem : {"run", "seen"}) {
            QCOMPARE(runIn(stem + ".hrdreplay"), runIds.at(2));
            QCOMPARE(runIn(stem + "-2.hrdreplay"), runIds.at(3));
            std::multiset<std::string> kept;
            for (const QString &name : files.entryList({stem + "*.hrdreplay"}))
                kept.insert(runIn(name));
            QCOMPARE(kept, std::multiset(runIds.begin(), runIds.end()));
        }
    }

    void theOverlayKeepsTheResultsUntilSomeoneSitsDown()
    {
        HrdProcess server(m_serve + QStringList{"--start-at", "2", "--overlay-port", "0"});
        HrdProcess watcher({"watch", server.watchInvite(), "--follow", "--overlay-port", "0"});
        watcher.await("joined");
        HrdProcess first({"bot", server.invite(), "--skill", "novice"});
        HrdProcess second({"bot", server.invite(), "--skill", "novice"});
        for (HrdProcess *process : {&server, &watcher}) {
            process->await("BackToLobby");
            QTRY_COMPARE(overlayStateOf(*process)["phase"], "over");
        }

        const HrdProcess newcomer({"bot", server.invite(), "--name", "Newcomer"});

        for (HrdProcess *process : {&server, &watcher}) {
            QTRY_COMPARE_WITH_TIMEOUT(overlayStateOf(*process)["phase"], "lobby",
                                      HrdProcess::timeoutMs);
            QCOMPARE(overlayStateOf(*process)["players"][0]["name"], "Newcomer");
        }
    }
};

HRD_SUITE(TestRoomOutputs)
#include "TestRoomOutputs.moc"
