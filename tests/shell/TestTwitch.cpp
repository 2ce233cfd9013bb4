#include "tests/shell/ShellSuite.h"

#include <QWebSocket>
#include <QWebSocketServer>

using namespace hrd::test;

namespace {

/// A chat server on loopback, which lets its one reader join any channel.
class OneReaderChat : public QWebSocketServer
{
public:
    OneReaderChat()
        : QWebSocketServer({}, NonSecureMode)
    {
        if (!listen(QHostAddress::LocalHost))
            throw std::runtime_error("The chat server cannot listen");
        connect(this, &QWebSocketServer::newConnection, this, [this] {
            m_reader.reset(nextPendingConnection());
            connect(m_reader.get(), &QWebSocket::textMessageReceived, this, &OneReaderChat::answer);
        });
    }

    void say(const QString &user, const QString &text)
    {
        m_reader->sendTextMessage(
            QString("@user-id=%1 :%1!%1@chat PRIVMSG %2 :%3\r\n").arg(user, channel, text));
    }
    [[nodiscard]] bool hasReader() const { return m_reader && m_reader->isValid(); }

    QString channel;

private:
    void answer(const QString &frame)
    {
        for (const QString &line : frame.split("\r\n")) {
            const QString argument = line.section(' ', 1, 1);
            if (line.startsWith("CAP REQ")) {
                m_reader->sendTextMessage(":chat CAP * ACK " + line.section(' ', 2) + "\r\n");
            } else if (line.startsWith("NICK")) {
                m_nick = argument;
                m_reader->sendTextMessage(":chat 001 " + m_nick + " :Welcome\r\n");
            } else if (line.startsWith("JOIN")) {
                channel = argument;
                m_reader->sendTextMessage(QString(":%1!%1@chat JOIN %2\r\n:chat 366 %1 %2 :End\r\n")
                                              .arg(m_nick, channel));
            }
        }
    }

    std::unique_ptr<QWebSocket> m_reader;
    QString m_nick;
};

} // namespace

/// The window's chat channel.
class TestTwitch : public ShellSuite
{
    Q_OBJECT

    static constexpr int timeoutMs = 30'000;

    static ShellOptions readingFrom(const OneReaderChat &chat)
    {
        ShellOptions options = withoutCutscenes();
        options.broadcast.chatServer = chat.serverUrl();
        return options;
    }

    static void openPage(Shell &shell)
    {
        shell.game().navigator()->open(Screen::Settings);
        shell.settle();
        shell.click("STREAMING");
    }

    static void typeChannel(Shell &shell, const QString &text)
    {
        for (QQuickItem *item : shell.controls()) {
            if (item->property("placeholderText") == "None") {
                item->forceActiveFocus();
                QMetaObject::invokeMethod(item, "selectAll");
            }
        }
        shell.press(Qt::Key_Backspace);
        shell.type(text);
        shell.press(Qt::Key_Tab);
    }

private slots:
    void aTypedChannelIsSavedReadAndLeft()
    {
        OneReaderChat chat;
        Shell shell(readingFrom(chat));
        openPage(shell);

        typeChannel(shell, "two words");
        QCOMPARE(shell.texts().filter("up to 25 letters").size(), 1);
        QCOMPARE(shell.folder().settings().stream.twitchChannel, "");

        typeChannel(shell, "#Some_Streamer");
        QTRY_VERIFY_WITH_TIMEOUT(shell.game().twitch()->view().reading, timeoutMs);
        VERIFY_SHOWS(shell, shell.game().twitch()->view().status);
        QCOMPARE(chat.channel, "#some_streamer");
        QCOMPARE(shell.folder().settings().stream.twitchChannel, "some_streamer");

        typeChannel(shell, "");
        QTRY_VERIFY_WITH_TIMEOUT(!chat.hasReader(), timeoutMs);
        QCOMPARE(shell.folder().settings().stream.twitchChannel, "");
    }

    void theFlagsChannelIsReadAndNotSaved()
    {
        OneReaderChat chat;
        ShellOptions options = readingFrom(chat);
        options.settings.stream.twitchChannel = "saved";
        options.broadcast.twitchChannel = "flagged";
        Shell shell(options);
        openPage(shell);

        typeChannel(shell, "flagged");
        shell.click("CHAT PICKS THE DARE");

        QTRY_COMPARE_WITH_TIMEOUT(chat.channel, "#flagged", timeoutMs);
        QVERIFY(shell.folder().settings().stream.chatDecides);
        QCOMPARE(shell.folder().settings().stream.twitchChannel, "saved");
    }

    void chatsCallsReachTheRoom_data()
    {
        QTest::addColumn<QString>("role");

        for (const char *role : {"host", "guest", "solo"})
            QTest::newRow(role) << role;
    }

    void chatsCallsReachTheRoom()
    {
        QFETCH(QString, role);
        OneReaderChat chat;
        ShellOptions options = readingFrom(chat);
        options.mode = role == "solo" ? Mode::Solo : Mode::Coop;
        options.settings.stream.twitchChannel = "streamer";
        options.settings.stream.chatDecides = true;
        Shell shell(options);
        if (role == "host")
            shell.host({"Sam"});
        else if (role == "guest")
            shell.join({"First"});
        else
            shell.game().solo()->resume();
        shell.settle();
        shell.playTo(Stage::Batting);
        shell.game().room()->pause()->setSwitchedAway(true);
        QTRY_VERIFY_WITH_TIMEOUT(shell.game().twitch()->view().reading, timeoutMs);

        for (const char *user : {"ann", "bob", "cy"})
            chat.say(user, "!left");
        chat.say("di", "!right");

        // Chat is counted on the real clock. The room's runs slower, so that the turn lasts.
        const CrowdTotals &crowd = shell.session()->show().crowd();
        const auto hasArrived = [&] {
            QTest::qWait(250);
            shell.wait(Millis(100));
            return crowd.calls == CallCounts{3, 0, 1};
        };
        QVERIFY(QTest::qWaitFor(hasArrived, timeoutMs));
        QCOMPARE(crowd.chatDecides, role != "guest");
    }

    void aServerThatIsDownIsSaidSo()
    {
        OneReaderChat chat;
        ShellOptions options = readingFrom(chat);
        options.settings.stream.twitchChannel = "streamer";
        chat.close();
        Shell shell(options);
        openPage(shell);

        QTRY_VERIFY_WITH_TIMEOUT(shell.game().twitch()->view().failed, timeoutMs);
        VERIFY_SHOWS(shell, shell.game().twitch()->view().status);
    }
};

HRD_SUITE(TestTwitch)
#include "TestTwitch.moc"
