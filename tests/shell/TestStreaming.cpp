#include "app/views/Redaction.h"
#include "game/content/Pacing.h"
#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/KeyWindow.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace hrd::test;

class TestStreaming : public ShellSuite
{
    Q_OBJECT

private slots:
    void servesTheOverlayAndWritesItsFiles();
    void namesAPortThatIsTaken();
    void streamerModeHidesEverySecret_data();
    void streamerModeHidesEverySecret();
    void anErrorLosesItsAddress_data();
    void anErrorLosesItsAddress();
    void theKeyWindowTakesOverTheScore();
    void theKeyWindowsAlertCoversNoCall();

private:
    /// Where the banner whose title starts so comes to rest. Empty if there is none.
    static QRectF bannerUnder(const QQuickItem *item, const QString &title)
    {
        if (item->property("title").toString().startsWith(title))
            return item->parentItem()->mapRectToScene({item->position(), item->size()});
        QRectF found;
        for (const QQuickItem *child : item->childItems())
            found |= bannerUnder(child, title);
        return found;
    }

    static void openPage(Shell &shell)
    {
        shell.game().navigator()->open(Screen::Settings);
        shell.settle();
        shell.click("STREAMING");
    }

    static ShellOptions withPortOf(const QTcpServer &holder)
    {
        ShellOptions options;
        options.settings.stream.port = holder.serverPort();
        return options;
    }
};

void TestStreaming::servesTheOverlayAndWritesItsFiles()
{
    QTcpServer holder;
    QVERIFY(holder.listen(QHostAddress::LocalHost));
    const QString url = QString("http://127.0.0.1:%1/").arg(holder.serverPort());
    Shell shell(withPortOf(holder));
    holder.close();
    openPage(shell);

    for (const char *control : {"SERVE THE OVERLAY", "TEXT FILES", "COPY URL"})
        shell.click(control);

    QCOMPARE(QGuiApplication::clipboard()->text(), url);
    QVERIFY(shell.folder().settings().stream.overlay);
    shell.click("overlay.html");
    QFile page(QGuiApplication::clipboard()->text());
    QVERIFY(page.open(QFile::ReadOnly) && page.readAll().contains(url.toUtf8()));
    QVERIFY(QFile::exists(shell.folder().path() + "/stream/score.txt"));
    shell.click("SERVE THE OVERLAY");
    QVERIFY(holder.listen(QHostAddress::LocalHost, quint16(QUrl(url).port())));
}

void TestStreaming::namesAPortThatIsTaken()
{
    QTcpServer holder;
    QVERIFY(holder.listen(QHostAddress::LocalHost));
    Shell shell(withPortOf(holder));
    openPage(shell);

    shell.click("SERVE THE OVERLAY");

    VERIFY_SHOWS(shell,
                 QString("The overlay's port, %1, is already in use.").arg(holder.serverPort()));
}

void TestStreaming::streamerModeHidesEverySecret_data()
{
    QTest::addColumn<bool>("streamerMode");

    QTest::newRow("off, which shows that each would be found") << false;
    QTest::newRow("on") << true;
}

void TestStreaming::streamerModeHidesEverySecret()
{
    QFETCH(bool, streamerMode);
    ShellOptions options = withoutCutscenes();
    options.settings.stream.streamerMode = streamerMode;
    options.settings.recentRooms = {{"hrd://recent.test:1/7K3M-9PQ2-XW4R-T8ZB", "Sam"}};
    Shell shell(options);
    QString seen;
    const auto look = [&] {
        shell.settle();
        seen += shell.texts().join(' ');
        for (const QQuickItem *item : shell.visibleItems())
            seen += item->property("displayText").toString();
    };

    shell.game().navigator()->open(Screen::Watch);
    shell.settle();
    shell.type("hrd://typed.test");
    look();
    shell.host({"Sam"});
    shell.room().watch("Lurker");
    shell.room().player("Sam").send(Notice(Chat{.text = "lobby talk"}));
    QVERIFY(shell.waitUntil([&] { return !shell.texts().filter("1 watching").isEmpty(); }));
    if (shell.button("SHOW"))
        shell.click("SHOW");
    look();
    shell.click("COPY WATCH INVITE");
    QVERIFY(QGuiApplication::clipboard()->text().startsWith("hrd://127.0.0.1"));
    QCOMPARE(shell.texts().filter("holds the server’s address").size(), 1);
    shell.playTo(Stage::Shop);
    shell.room().player("Sam").send(Notice(Chat{.text = "shop talk"}));
    look();
    shell.press(Qt::Key_Escape);
    look();
    shell.game().notices()->show({"CANNOT JOIN", "No game is open at failed.test:27420"});
    look();
    shell.game().notices()->toast("The connection to toasted.test:27420 was lost");
    look();

    for (const char *secret : {"recent.test", "typed.test", "127.0.0.1", "7K3M", "H5N2", "Lurker",
                               "lobby talk", "shop talk", "failed.test", "toasted.test"})
        QVERIFY2(seen.contains(secret) != streamerMode, secret);
}

void TestStreaming::anErrorLosesItsAddress_data()
{
    QTest::addColumn<QString>("sentence");
    QTest::addColumn<QString>("address");

    for (const char *address : {"192.0.2.7:27420", "[2001:db8::7]:27420", "2001:db8::7",
                                "192.0.2.7", "my-pc:27420", "hrd://my-pc/7K3M-9PQ2"})
        QTest::newRow(address) << "The host refused: no answer from %1 (it timed out)" << address;
    QTest::newRow("an unknown name") << "No computer could be found for %1" << "my-pc.test:27420";
}

void TestStreaming::anErrorLosesItsAddress()
{
    QFETCH(QString, sentence);
    QFETCH(QString, address);

    QCOMPARE(withoutAddresses(sentence.arg(address)), sentence.arg("(hidden)"));
}

void TestStreaming::theKeyWindowTakesOverTheScore()
{
    Shell shell(withoutCutscenes());
    shell.join({"First"});
    shell.playTo(Stage::Batting);
    StreamModel &stream = *shell.game().stream();
    shell.game().settings()->set_hideRepeats(true);
    QVERIFY(shell.waitFor("GOAL 300"));
    VERIFY_SHOWS(shell, "TEAM POOL");

    stream.setKeyWindow(int(KeyColour::Magenta));
    shell.settle();

    QVERIFY(!shell.shows("GOAL 300") && !shell.shows("TEAM POOL") && shell.shows("STRIKES"));
    QVERIFY(keyWindow());
    const QImage picture = keyWindow()->grabWindow();
    QCOMPARE(picture.pixelColor(640, 500), QColor(Qt::magenta));
    QVERIFY(picture.pixelColor(200, 30) != QColor(Qt::magenta));
    shell.window().close();
    QTRY_VERIFY(!keyWindow());
}

void TestStreaming::theKeyWindowsAlertCoversNoCall()
{
    ShellOptions options = withoutCutscenes();
    options.settings.stream.hideRepeats = true;
    options.settings.stream.keyWindow = KeyColour::Magenta;
    Shell shell(options);
    shell.host();
    std::optional<RealTime> alertEnds;
    connect(shell.game().stream(), &StreamModel::alerted,
            [&](const QString &, const QString &, int shownMs) {
                alertEnds = shell.room().now() + Millis(shownMs);
            });
    shell.playTo(Stage::Batting);

    shell.me().bat(Try::HomeRun);

    QVERIFY(shell.waitFor("GOAL REACHED!"));

    // Had the turn gone on, a wind-up would have begun now.
    QVERIFY(alertEnds && *alertEnds < shell.room().now() + pacing::windUp);
    const QRectF alert = bannerUnder(keyWindow()->contentItem(), "HOME RUN!");
    const QRectF call = bannerUnder(shell.window().contentItem(), "GOAL REACHED!");
    QVERIFY(!alert.isEmpty() && !call.isEmpty() && !alert.intersects(call));
}

HRD_SUITE(TestStreaming)
#include "TestStreaming.moc"
