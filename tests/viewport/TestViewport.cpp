#include "app/storage/ContentLoader.h"
#include "app/viewport/Viewport.h"
#include "tests/harness/Harness.h"
#include "tests/scene/staging/Staging.h"

#include <QQuickWindow>
#include <QSignalSpy>

using namespace hrd::test;

namespace {

/// A window that shows `moment`, and counts how often it is asked for it.
struct Theatre
{
    Theatre()
    {
        resize({640, 360});
        viewport.setContent(content);
        viewport.setMomentSource([this] {
            ++framesAsked;
            return moment;
        });
        window.show();
        exposed = QTest::qWaitForWindowExposed(&window);
    }

    void resize(QSize size)
    {
        window.resize(size);
        viewport.setSize(size);
    }

    QImage picture()
    {
        viewport.requestFrame();
        return window.grabWindow();
    }

    /// The colour where the sweet spot should be drawn for a pointer at `x`.
    QColor colourOnBat(double x)
    {
        return picture().pixelColor(int(x), int(viewport.plateZone().center().y()));
    }

    std::shared_ptr<const Content> content = loadContent();
    Moment moment = stagedAtBat(*content);
    int framesAsked = 0;
    bool exposed = false;
    QQuickWindow window;
    Viewport viewport{window.contentItem()};
};

bool isGold(const QColor &colour)
{
    return colour.red() > 235 && std::abs(colour.green() - 197) < 20 && colour.blue() < 90;
}

bool isGrass(const QColor &colour)
{
    return colour.green() > colour.red() + 40 && colour.green() > colour.blue() + 40;
}

} // namespace

class TestViewport : public QObject
{
    Q_OBJECT

private slots:
    void drawsTheSweetSpotUnderThePointerAtEveryQuality();
    void followsTheParkAndComesBackTheSame();
    void drawsNothingWhileHidden();
    void followsItsSize();
    void twoShareOneEngine();
};

void TestViewport::drawsTheSweetSpotUnderThePointerAtEveryQuality()
{
    using enum Viewport::Quality;
    Theatre theatre;
    QVERIFY(theatre.exposed);
    const QRectF zone = theatre.viewport.plateZone();
    const double pointer = zone.left() + zone.width() * 0.8;
    theatre.moment.stance.position = theatre.viewport.positionAt(pointer);

    for (const Viewport::Quality quality : {Low, High, Medium, Low}) {
        theatre.viewport.setQuality(quality);

        QVERIFY(isGold(theatre.colourOnBat(pointer)));
        QVERIFY(!isGold(theatre.colourOnBat(zone.center().x())));
        QVERIFY(isGrass(theatre.picture().pixelColor(450, 215)));
        QCOMPARE(theatre.viewport.failure(), QString());
    }
}

void TestViewport::followsTheParkAndComesBackTheSame()
{
    Theatre theatre;
    QList<QImage> pictures;
    for (const Park &park : theatre.content->parks) {
        theatre.moment.parkId = park.id;
        QVERIFY(!pictures.contains(theatre.picture()));
        pictures << theatre.picture();
    }

    theatre.moment.parkId = theatre.content->parks.front().id;

    QCOMPARE(theatre.picture(), pictures.front());
}

void TestViewport::drawsNothingWhileHidden()
{
    Theatre theatre;
    theatre.picture();
    const int asked = theatre.framesAsked;
    QVERIFY(asked > 0);

    theatre.viewport.setVisible(false);
    theatre.picture();
    QCOMPARE(theatre.framesAsked, asked);

    theatre.window.hide();
    theatre.viewport.setVisible(true);
    theatre.picture();
    QCOMPARE(theatre.framesAsked, asked);

    theatre.window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&theatre.window));
    QVERIFY(isGold(theatre.colourOnBat(320)));
}

void TestViewport::followsItsSize()
{
    Theatre theatre;
    theatre.viewport.setQuality(Viewport::Quality::High);
    const QSignalSpy moved(&theatre.viewport, &Viewport::plateZoneChanged);
    for (const QSize size : {QSize(500, 500), QSize(900, 300), QSize(640, 360)}) {
        theatre.resize(size);
        QTRY_VERIFY(isGold(theatre.colourOnBat(size.width() / 2.0)));
    }
    QCOMPARE(moved.count(), 3);
}

void TestViewport::twoShareOneEngine()
{
    auto first = std::make_unique<Theatre>();
    const QImage alone = first->picture();
    Theatre second;
    second.moment.parkId = second.content->parks.back().id;
    const QImage other = second.picture();

    QVERIFY(other != alone);
    QCOMPARE(first->picture(), alone);
    first.reset();
    QCOMPARE(second.picture(), other);
}

HRD_SUITE(TestViewport)
#include "TestViewport.moc"
