#include "game/content/Pacing.h"
#include "tests/endtoend-window/RealWindow.h"
#include "tests/harness/Harness.h"
#include "tests/support/TestContent.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <csignal>

using namespace hrd::test;

namespace {

QJsonObject merged(QJsonObject object, const QJsonObject &changes)
{
    for (auto change = changes.begin(); change != changes.end(); ++change)
        object[change.key()] = change->isObject()
                                   ? merged(object[change.key()].toObject(), change->toObject())
                                   : QJsonValue(*change);
    return object;
}

/// Any contact is a home run, one clears the first inning, and one out ends the run.
bool writeEasyContent(const QDir &folder)
{
    const QJsonObject changes = QJsonDocument::fromJson(R"({
        "pool": 1,
        "rookie": {"goals": [100, 900000, 900000, 900000, 900000, 900000, 900000, 900000, 900000], "tightness": 0.25},
        "swing": {"chargeWindowMs": 400, "perfectZone": 1, "niceZone": 1, "edgeDirectionDeg": 10, "batMph": 90, "unchargedBatMph": 90}
    })")
                                    .object();
    for (const QFileInfo &source : QDir(testContentDir()).entryInfoList(QDir::Files)) {
        QFile from(source.filePath());
        QFile to(folder.filePath(source.fileName()));
        if (!from.open(QIODevice::ReadOnly) || !to.open(QIODevice::WriteOnly))
            return false;
        const QByteArray text = from.readAll();
        to.write(
            source.fileName() == "tuning.json"
                ? QJsonDocument(merged(QJsonDocument::fromJson(text).object(), changes)).toJson()
                : text);
    }
    return true;
}

/// How much differs in a band of the picture that no part of the HUD ever covers.
double changedShare(const QImage &one, const QImage &other)
{
    const QRect band(60, 204, 420, 30);
    int changed = 0;
    for (int y = band.top(); y <= band.bottom(); ++y) {
        for (int x = band.left(); x <= band.right(); ++x)
            changed += one.pixel(x, y) != other.pixel(x, y) ? 1 : 0;
    }
    return double(changed) / (band.width() * band.height());
}

std::function<bool()> hasPrinted(RealWindow &window, const QString &event, qsizetype times = 1)
{
    return [&window, event, times] { return window.process().lines(event).size() >= times; };
}

/// Swings at each pitch with the space bar until one is hit.
bool hitAHomeRun(RealWindow &batter)
{
    for (int number = 1; number <= 3; ++number) {
        const auto isThisOne = [&](const QJsonObject &line) { return line["pitch"] == number; };
        const Millis travel(batter.process().await("AtBatPitch", isThisOne)["travelMs"].toInt());
        // A little early, since a busy machine can only make it later.
        const Millis hold = pacing::windUp + travel - pacing::batLag - Millis(150);
        batter.keys(
            {"keydown", "space", "sleep", QString::number(toSeconds(hold)), "keyup", "space"});
        if (!QTest::qWaitFor(hasPrinted(batter, "PlayFeed", number), HrdProcess::timeoutMs))
            return false;
        if (batter.process().lines("PlayFeed").last()["outcome"] == "homeRun")
            return true;
    }
    return false;
}

} // namespace

class TestTwoWindows : public QObject
{
    Q_OBJECT

private slots:
    void playFromTheLobbyToTheResults();
};

void TestTwoWindows::playFromTheLobbyToTheResults()
{
    const QTemporaryDir content;
    QVERIFY(writeEasyContent(content.path()));
    const QStringList common{"--content", content.path(), "--no-cutscenes"};
    RealWindow host(common
                        + QStringList{"--host", "--name", "Alex", "--bind", "127.0.0.1", "--port",
                                      "0", "--seed", "7"},
                    0);
    RealWindow guest(common + QStringList{host.process().invite(), "--name", "Sam"}, 1);

    QVERIFY(guest.pressMainButton([&] {
        const QList<QJsonObject> rosters = host.process().lines("Roster");
        return !rosters.isEmpty() && rosters.last()["players"][1]["ready"].toBool();
    }));
    QVERIFY(host.pressMainButton(hasPrinted(host, "StartRun")));
    QVERIFY(host.pressMainButton(hasPrinted(host, "RoundStart")));

    // The watcher's camera stands still behind the plate, until it flies after the other's hit.
    guest.process().await("AtBatBegin");
    QImage atThePlate;
    QVERIFY(QTest::qWaitFor(
        [&] {
            const QImage before = std::exchange(atThePlate, guest.picture());
            return !before.isNull() && hasPrinted(guest, "AtBatPitch")()
                   && changedShare(before, atThePlate) < 0.2;
        },
        HrdProcess::timeoutMs));
    QVERIFY(hitAHomeRun(host));
    bool sawTheHit = false;
    while (!sawTheHit && guest.process().lines("RoundEnd").isEmpty())
        sawTheHit = changedShare(atThePlate, guest.picture()) > 0.7;
    QVERIFY(sawTheHit);

    const auto areReady = [&](qsizetype count) {
        return [&host, count] {
            const QList<QJsonObject> states = host.process().lines("ReadyState");
            return !states.isEmpty() && states.last()["ready"].toArray().size() == count;
        };
    };
    QVERIFY(host.pressMainButton(areReady(1)));
    QVERIFY(guest.pressMainButton(areReady(2)));
    QVERIFY(host.pressMainButton(hasPrinted(host, "RoundStart", 2)));

    // Sam leads off the second inning, and watches three strikes go by.
    guest.keys({});
    const QJsonObject result = host.process().await("result");
    QCOMPARE(result["inningsCleared"], 1);
    QCOMPARE(guest.process().await("result"), result);
    for (RealWindow *window : {&guest, &host}) {
        QCOMPARE(window->process().await("awarded")["homeRuns"], window == &host ? 1 : 0);
        QVERIFY(window->waitForMainButton());
        window->keys({"key", "Left", "key", "Return"});
        QTRY_VERIFY2_WITH_TIMEOUT(!QDir(window->dataDir() + "/pictures").isEmpty(),
                                  "SAVE PICTURE on the results", HrdProcess::timeoutMs);
    }
    for (RealWindow *window : {&host, &guest}) {
        window->process().signal(SIGTERM);
        QCOMPARE(window->process().exitStatus(), 0);
        QVERIFY2(!window->process().errors().contains(".qml"),
                 qPrintable(window->process().errors()));
    }
}

HRD_SUITE(TestTwoWindows)
#include "TestTwoWindows.moc"
