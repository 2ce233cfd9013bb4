#include "app/storage/ContentLoader.h"
#include "app/viewport/Viewport.h"
#include "tests/harness/Harness.h"
#include "tests/scene/staging/Staging.h"

#include <QQuickWindow>
#include <QSignalSpy>

using namespace hrd::test;

namespace {

/// A window that shows `moment`, and counts how often it is asked for it.
struct StageWindow
{
    StageWindow()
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

/// Draws the stage in a real window, and checks its pixels.
class TestViewport : public QObject
{
    Q_OBJECT

private slots:
    void drawsTheSweetSpotUnderThePointerAtEveryQuality();
    void followsTheParkAndComesBackTheSame();
    void theScoreboardShowsTheScoreInAnyScript();
    void aStillCameraShowsWhatAMovingOneWould();
    void drawsNothingWhileHidden();
    void followsItsSize();
    void twoShareOneOgre();
};

void TestViewport::drawsTheSweetSpotUnderThePointerAtEveryQuality()
{
    using enum Viewport::Quality;
    StageWindow stage;
    QVERIFY(stage.exposed);
    const QRectF zone = stage.viewport.plateZone();
    const double pointer = zone.left() + zone.width() * 0.8;
    stage.moment.stance.position = stage.viewport.positionAt(pointer);

    for (const Viewport::Quality quality : {Low, High, Medium, Low}) {
        stage.viewport.setQuality(quality);

        QVERIFY(isGold(stage.colourOnBat(pointer)));
        QVERIFY(!isGold(stage.colourOnBat(zone.center().x())));
        QVERIFY(isGrass(stage.picture().pixelColor(450, 215)));
        QCOMPARE(stage.viewport.failure(), QString());
    }
}

void TestViewport::followsTheParkAndComesBackTheSame()
{
    StageWindow stage;
    QList<QImage> pictures;
    for (const Park &park : stage.content->parks) {
        stage.moment.parkId = park.id;
        QVERIFY(!pictures.contains(stage.picture()));
        pictures << stage.picture();
    }

    stage.moment.parkId = stage.content->parks.front().id;

    QCOMPARE(stage.picture(), pictures.front());
}

void TestViewport::theScoreboardShowsTheScoreInAnyScript()
{
    StageWindow stage;
    for (const Viewport::Quality quality : {Viewport::Quality::Low, Viewport::Quality::High}) {
        stage.viewport.setQuality(quality);
        const QImage before = stage.picture();
        ++stage.moment.scoreboard.inning;
        QVERIFY(stage.picture() != before);
        --stage.moment.scoreboard.inning;
        QCOMPARE(stage.picture(), before);
    }

    // The last name has enough glyphs to make the atlas grow.
    const QImage english = stage.picture();
    QList<QImage> pictures{english};
    QString many;
    for (char16_t kana = u'あ'; kana <= u'ん'; ++kana)
        many += QChar(kana);
    for (const QString &name : {QString(), QString("Поле"), QString("球場"), many}) {
        auto renamed = std::make_shared<Content>(*stage.content);
        renamed->parks.front().name = name.toStdString();
        stage.viewport.setContent(renamed);
        QVERIFY(!pictures.contains(stage.picture()));
        pictures << stage.picture();
    }
    stage.viewport.setContent(stage.content);
    QCOMPARE(stage.picture(), english);
}

void TestViewport::aStillCameraShowsWhatAMovingOneWould()
{
    StageWindow stage;
    const auto skyOf = [](const QImage &picture) { return picture.pixelColor(240, 4).value(); };
    QList<int> skies;
    for (const double progress : {0.0, 1.0}) {
        stage.moment.runProgress = progress;
        // The first is drawn whole, the second keeps the backdrop, and the third only copies it.
        const QImage whole = stage.picture();
        QCOMPARE(stage.picture(), whole);
        QCOMPARE(stage.picture(), whole);
        skies << skyOf(whole);
    }
    QVERIFY(skies.first() > 200 && skies.last() < 130);
}

void TestViewport::drawsNothingWhileHidden()
{
    StageWindow stage;
    stage.picture();
    const int asked = stage.framesAsked;
    QVERIFY(asked > 0);

    stage.viewport.setVisible(false);
    stage.picture();
    QCOMPARE(stage.framesAsked, asked);

    stage.window.hide();
    stage.viewport.setVisible(true);
    stage.picture();
    QCOMPARE(stage.framesAsked, asked);

    stage.window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&stage.window));
    QVERIFY(isGold(stage.colourOnBat(320)));
}

void TestViewport::followsItsSize()
{
    StageWindow stage;
    stage.viewport.setQuality(Viewport::Quality::High);
    for (const QSize size : {QSize(500, 500), QSize(900, 300), QSize(640, 360)}) {
        stage.resize(size);
        QTRY_VERIFY(isGold(stage.colourOnBat(size.width() / 2.0)));
    }
}

void TestViewport::twoShareOneOgre()
{
    auto first = std::make_unique<StageWindow>();
    const QImage alone = first->picture();
    StageWindow second;
    second.moment.parkId = second.content->parks.back().id;
    const QImage other = second.picture();

    QVERIFY(other != alone);
    QCOMPARE(first->picture(), alone);
    first.reset();
    QCOMPARE(second.picture(), other);
}

HRD_SUITE(TestViewport)
#include "TestViewport.moc"
