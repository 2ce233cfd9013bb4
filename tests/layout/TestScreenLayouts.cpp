#include "app/server/HostedRoom.h"
#include "tests/harness/Harness.h"
#include "tests/layout/check/LayoutCheck.h"
#include "tests/layout/check/LongTextTranslator.h"
#include "tests/shell/rig/KeyWindow.h"
#include "tests/shell/rig/Shell.h"

#include <QFont>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

using namespace hrd::test;

/// Layouts that the gallery's scenes do not reach, and how players' names are shown.
class TestScreenLayouts : public QObject
{
    Q_OBJECT

    /// Nothing in `window` is faulty once its animations, on the real clock, have ended.
    static void verifyClean(QQuickWindow &window)
    {
        const auto faults = [&] {
            window.grabWindow();
            return layoutFaults(*window.contentItem()).join('\n');
        };
        QTRY_COMPARE(faults(), QString());
    }

    static ShellOptions largestText(QSize size)
    {
        ShellOptions options;
        options.size = size;
        options.settings.textScale = mostTextScale;
        options.settings.cutscenes = false;
        return options;
    }

    static void addSizes()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << QSize(1024, 600);
        QTest::newRow("upright") << QSize(800, 1080);
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression(".*")); }

    void theRoomAccessDialogFitsLongText_data() { addSizes(); }
    void theRoomAccessDialogFitsLongText()
    {
        QFETCH(QSize, size);
        const LongTextTranslator translator;
        Shell shell(largestText(size));
        shell.host();
        HostedRoom room(std::make_shared<Content>(ShellOptions().content), RoomOptions{},
                        Endpoint{QHostAddress::LocalHost, 0});
        shell.game().room()->lobby()->access()->attach(&room);
        shell.settle();
        verifyClean(shell.window());

        shell.click(lengthened("LAN ONLY"));

        VERIFY_SHOWS(shell, lengthened("NEW WATCH CODE"));
        verifyClean(shell.window());
    }

    void theKeyColourWindowFitsLongText()
    {
        const LongTextTranslator translator;
        Shell shell(largestText({1024, 600}));
        shell.join({std::string(20, 'W'), "Second", "Third"});
        shell.playTo(TestRoom::Stage::Batting);
        shell.room().batter().bat(Try::Single);
        shell.game().stream()->setKeyWindow(int(KeyColour::Green));
        shell.wait(Millis(3000));

        QVERIFY(keyWindow());
        verifyClean(*keyWindow());
    }

    void manyParksScrollToTheOneWithTheFocus_data() { addSizes(); }
    void manyParksScrollToTheOneWithTheFocus()
    {
        QFETCH(QSize, size);
        ShellOptions options = largestText(size);
        for (int number = 1; number <= 30; ++number) {
            Park park = options.content.parks.front();
            park.id = park.name = "park-" + std::to_string(number);
            options.content.parks.push_back(park);
        }
        Shell shell(options);
        shell.click("SOLO");
        shell.comeToRest();
        shell.button("park-1")->forceActiveFocus();

        for (int step = 1; step < 30; ++step)
            shell.press(Qt::Key_Right);

        QCOMPARE(shell.focused(), "park-30");
        const QQuickItem *tile = shell.window().activeFocusItem();
        QVERIFY(QRectF(QPointF(), size).contains(tile->mapRectToScene(tile->boundingRect())));
        verifyClean(shell.window());
    }

    void aNameKeepsItsCaseAndNeverTurnsALineRound_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Arabic") << "عبد الرحمن";
        QTest::newRow("Hebrew") << "שרה לוי";
        QTest::newRow("Georgian") << "გიორგი";
        QTest::newRow("markup") << "<b>Ann</b>";
    }
    void aNameKeepsItsCaseAndNeverTurnsALineRound()
    {
        QFETCH(QString, name);
        Shell shell(largestText({1024, 600}));
        shell.join({name.toStdString()});
        QSet<QString> sentences;
        const auto inspect = [&] {
            for (const QQuickItem *item : shell.visibleItems()) {
                const QString text = item->property("text").toString();
                if (!item->inherits("QQuickText") || !text.contains(name, Qt::CaseInsensitive))
                    continue;
                QVERIFY2(text.contains(name), qPrintable(text));
                QCOMPARE(item->property("font").value<QFont>().capitalization(), QFont::MixedCase);
                QCOMPARE(item->property("textFormat").toInt(), int(Qt::PlainText));
                if (text == name)
                    continue;
                sentences << text;
                QVERIFY2(!name.isRightToLeft()
                             || text.contains(QChar(0x2068) + name + QChar(0x2069)),
                         qPrintable(text));
            }
        };

        inspect();
        shell.playTo(TestRoom::Stage::Map);
        inspect();
        shell.playTo(TestRoom::Stage::Batting);
        inspect();
        shell.room().batter().bat(Try::Single);
        shell.wait(Millis(3000));
        inspect();
        shell.playTo(TestRoom::Stage::Shop);
        inspect();

        QVERIFY2(sentences.size() >= 3, qPrintable(sentences.values().join('\n')));
    }

    void theScoreBugSaysThatItsMultiplierIsTheRunners()
    {
        Shell shell(largestText({1280, 720}));
        shell.host();
        shell.playTo(TestRoom::Stage::Batting);

        QVERIFY(shell.waitFor("RUNNERS ×1"));
        QCOMPARE(shell.texts().filter("MULT ×"), QStringList());
    }
};

HRD_SUITE(TestScreenLayouts)
#include "TestScreenLayouts.moc"
