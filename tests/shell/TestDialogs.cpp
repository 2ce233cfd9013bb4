#include "tests/shell/ShellSuite.h"

using namespace hrd::test;

/// A dialog has the focus, however it came up.
class TestDialogs : public ShellSuite
{
    Q_OBJECT

private slots:
    void oneThatIsUpFromTheFirstFrame()
    {
        Shell shell({.prepare = [](const DataFolder &folder) {
            QFile file(folder.path() + "/profile.json");
            QVERIFY(file.open(QFile::WriteOnly) && file.write("{ damaged") > 0);
        }});
        VERIFY_SHOWS(shell, "A FILE CANNOT BE READ");
        QTRY_COMPARE(shell.focused(), "NOT NOW");

        shell.press(Qt::Key_Return);

        QVERIFY(!shell.shows("A FILE CANNOT BE READ"));
        QCOMPARE(shell.screen(), Screen::Title);
        QTRY_COMPARE(shell.focused(), "SOLO");
    }

    void oneThatFollowsAnother()
    {
        Shell shell;
        Notices &notices = *shell.game().notices();
        QStringList done;
        notices.show({"FIRST", "", "GO ON"}, [&] { done << "first"; });
        notices.show({"SECOND", "", "DELETE", true}, [&] { done << "second"; });
        notices.show({"THIRD", "", "GO ON"}, [&] { done << "third"; });
        notices.show({"FOURTH"});
        shell.settle();

        for (const char *button : {"GO ON", "NOT NOW", "GO ON", "OK"}) {
            QTRY_COMPARE(shell.focused(), button);
            shell.press(Qt::Key_Return);
        }

        QCOMPARE(done, (QStringList{"first", "third"}));
        QVERIFY(!notices.isShowing());
    }

    void oneThatTheScreenChangesUnder()
    {
        Shell shell(withoutCutscenes());
        shell.join({"Sam"});
        shell.game().notices()->show({"NOT SAVED", "The disk is full."});

        shell.playTo(Stage::Shop);

        QTRY_COMPARE(shell.focused(), "OK");
        shell.press(Qt::Key_Escape);
        QTRY_COMPARE(shell.focused(), "READY");
    }

    void theMenuWhileTheScreenChangesUnderIt()
    {
        Shell shell(withoutCutscenes());
        shell.join({"Sam"});
        shell.press(Qt::Key_Escape);

        shell.playTo(Stage::Shop);

        QTRY_COMPARE(shell.focused(), "RESUME");
    }
};

HRD_SUITE(TestDialogs)
#include "TestDialogs.moc"
