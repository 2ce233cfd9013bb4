#include "tests/harness/Harness.h"
#include "tests/layout/check/LayoutCheck.h"
#include "tests/layout/check/LongTextTranslator.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>

#include <memory>

using namespace hrd::test;

/// The gallery's check finds each kind of fault, and its long text is as long as it claims.
class TestLayoutCheck : public QObject
{
    Q_OBJECT

private slots:
    void findsFaults_data()
    {
        QTest::addColumn<QString>("qml");
        QTest::addColumn<QString>("fault");

        QTest::newRow("clean") << "Rectangle { width: 200; height: 60; Words {} Words { y: 30 } }"
                               << "";
        QTest::newRow("elided") << "Words { width: 40; elide: Text.ElideRight }"
                                << R"("Home run" is cut short)";
        QTest::newRow("may elide")
            << "Words { property bool mayElide: true; width: 40; elide: Text.ElideRight }" << "";
        QTest::newRow("too wide") << "Words { width: 40 }"
                                  << R"("Home run" does not fit its space)";
        QTest::newRow("too tall") << "Words { width: 70; height: 20; wrapMode: Text.Wrap }"
                                  << R"("Home run" does not fit its space)";
        QTest::newRow("out of its card") << "Rectangle { width: 40; height: 40; Words {} }"
                                         << R"("Home run" reaches out of its card)";
        QTest::newRow("overhangs")
            << "Rectangle { width: 40; height: 40; Words { property bool overhangs: true } }" << "";
        QTest::newRow("out of the window")
            << "Words { x: 280 }" << R"("Home run" reaches out of the window)";
        QTest::newRow("text on text") << R"(Words {} Words { x: 30; text: "Out" })"
                                      << R"("Home run" overlaps "Out")";
        QTest::newRow("text on a control")
            << R"(Words {} T.AbstractButton { x: 30; width: 50; height: 30; text: "OK" })"
            << R"("Home run" overlaps control "OK")";
        QTest::newRow("card on text")
            << R"(Words {} Rectangle { width: 200; height: 90; Words { y: 50; text: "Out" } })"
            << R"("Home run" overlaps the card of "Out")";
        QTest::newRow("floating") << "Words {} Words { property bool floating: true }" << "";
        QTest::newRow("hidden") << "Words {} Words { visible: false } Words { opacity: 0 }" << "";
        QTest::newRow("scrolled out of sight")
            << "Flickable { width: 200; height: 40; contentHeight: 400; clip: true; "
               "Words { y: 100 } } Words { y: 100 }"
            << "";
    }

    void findsFaults()
    {
        QFETCH(QString, qml);
        QFETCH(QString, fault);
        const QString document = R"(
            import QtQuick
            import QtQuick.Templates as T
            Item {
                width: 300; height: 200
                component Words: Text { text: "Home run"; font.pixelSize: 20 }
                %1
            })";
        QQmlEngine engine;
        QQmlComponent component(&engine);
        component.setData(document.arg(qml).toUtf8(), {});
        const std::unique_ptr<QQuickItem> root(qobject_cast<QQuickItem *>(component.create()));
        QVERIFY2(root, qPrintable(component.errorString()));

        QCOMPARE(layoutFaults(*root).join('\n'), fault);
    }

    void longTextIsTwoFifthsLongerAndKeepsItsPlaceholders()
    {
        for (const QString text : {"OK", "START RUN", "%1 OF %2", "Waiting for %1 to press READY.",
                                   "+2.5 mult off a pitch of 90 mph or more.", "%n out(s)"}) {
            const QString longer = lengthened(text);
            QCOMPARE(longer.size(), (7 * text.size() + 4) / 5);
            for (const char *placeholder : {"%1", "%2", "%n "})
                QCOMPARE(longer.count(placeholder), text.count(placeholder));
        }
        QCOMPARE(lengthened("%1 · %2"), "%1 · %2");
    }

    void theTranslatorLengthensEveryContextWhileItLives()
    {
        {
            const LongTextTranslator translator;
            QCOMPARE(QCoreApplication::translate("Content", "Ash Bat"), "Ashsh Bata");
        }
        QCOMPARE(QCoreApplication::translate("Content", "Ash Bat"), "Ash Bat");
    }
};

HRD_SUITE(TestLayoutCheck)
#include "TestLayoutCheck.moc"
