#include "tests/harness/Harness.h"

#include <QQmlComponent>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRandomGenerator>

#include <memory>

namespace {

/// Three layouts, one in another. Each has as many tiles as one property of the root says.
const QString nestedLayouts = R"(
    import QtQuick
    import QtQuick.Layouts
    import Derby.Controls
    %1 {
        id: root
        property int outer: 1
        property int middle: 1
        property int inner: 1
        property bool shown: true
        property bool sized: false
        component Tile: Item { implicitWidth: 10; implicitHeight: 10; Layout.fillWidth: true }
        Repeater { model: root.outer; Tile {} }
        %1 {
            visible: root.shown
            Layout.preferredWidth: root.sized ? 200 : -1
            Layout.preferredHeight: root.sized ? 200 : -1
            Repeater { model: root.middle; Tile {} }
            %1 {
                objectName: "inner"
                Repeater { model: root.inner; Tile { objectName: "tile" } }
            }
        }
    })";

/// What the event loop does between two frames, such as deleting the items that have gone.
void runPostedEvents()
{
    QEventLoop loop;
    QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    loop.exec();
}

} // namespace

/// LayoutRow, LayoutColumn and LayoutGrid survive what makes Qt 6.4's own layouts crash.
class TestLayoutControls : public QObject
{
    Q_OBJECT

private slots:
    void itemsMayGoAtAnyTime_data()
    {
        QTest::addColumn<QString>("type");
        for (const char *type : {"LayoutRow", "LayoutColumn", "LayoutGrid"})
            QTest::newRow(type) << type;
    }

    void itemsMayGoAtAnyTime()
    {
        QFETCH(QString, type);
        QQmlEngine engine;
        engine.addImportPath(":/qt/qml");
        QQmlComponent component(&engine);
        component.setData(nestedLayouts.arg(type).toUtf8(), {});
        const std::unique_ptr<QQuickItem> root(qobject_cast<QQuickItem *>(component.create()));
        QVERIFY2(root, qPrintable(component.errorString()));
        QQuickWindow window;
        window.resize(10, 10);
        root->setParentItem(window.contentItem());

        QRandomGenerator random(1);
        for (int step = 0; step < 1000; ++step) {
            for (const char *count : {"outer", "middle", "inner"}) {
                if (random.bounded(3) == 0)
                    root->setProperty(count, random.bounded(4));
            }
            for (const char *flag : {"shown", "sized"}) {
                if (random.bounded(5) == 0)
                    root->setProperty(flag, !root->property(flag).toBool());
            }
            if (random.bounded(2) == 0)
                runPostedEvents();
            if (random.bounded(2) == 0)
                root->setSize(QSizeF(random.bounded(300, 600), random.bounded(300, 600)));
            if (random.bounded(2) == 0)
                window.grabWindow();
        }

        root->setProperty("shown", true);
        root->setProperty("inner", 5);
        runPostedEvents();
        const auto *inner = root->findChild<QQuickItem *>("inner");
        const bool isColumn = type == "LayoutColumn";
        QCOMPARE(isColumn ? inner->implicitHeight() : inner->implicitWidth(), 5 * 10 + 4 * 5);
    }
};

HRD_SUITE(TestLayoutControls)
#include "TestLayoutControls.moc"
