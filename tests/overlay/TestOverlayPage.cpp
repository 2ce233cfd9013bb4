#include "app/overlay/AlertTimes.h"
#include "app/overlay/OverlayState.h"
#include "app/overlay/Pages.h"
#include "tests/harness/Harness.h"
#include "tests/overlay/LayoutChecks.h"
#include "tests/overlay/Streamer.h"
#include "tests/overlay/browser/Browser.h"

#include <QJsonArray>
#include <QTcpSocket>

using namespace hrd::test;

namespace {

const Names awkwardNames{"WWWWWWWWWWWWWWWWWWWW", "<img src=x>%1{}", "=../Zoë 野球 ⚾", "Al"};

// clang-format off
/// Each of these is in Chromium 103. Look a new one up before adding it.
const QStringList oldEnoughCss = QString(
    "align-items animation background border-radius bottom box-shadow box-sizing calc clip-path color "
    "display fill first-child flex flex-direction font font-family font-size gap grid-area grid-template height "
    "justify-content keyframes last-child line-height margin margin-bottom margin-left margin-top "
    "min min-width nth-child nth-last-child opacity overflow padding padding-right padding-top polygon position rem "
    "right root rotate s scale stroke stroke-linecap stroke-linejoin stroke-width text-align text-overflow top "
    "fr grid-auto-columns grid-auto-flow grid-template-columns grid-template-rows max not order px repeat "
    "left steps text-shadow transform translateY var vh vw deg em white-space width").split(' ');
// clang-format on

} // namespace

/// One run, in one browser: each test goes on from where the last left it.
class TestOverlayPage : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase();
    void theLocalFileWaitsForTheGame();
    void namesAreText();
    void eightSourcesAllUpdate();
    void aSourceShownAgainHasNoOldAlert();
    void leavesTheShopInView();
    void nothingOverlaps();
    void aHomeRunGivesItsDistanceAndThenItsPoints();
    void alertsStayAsLongAsInTheKeyWindow();
    void takesAStreamersColours();
    void anotherSiteIsRefused();
    void namesAnUnknownWidget();
    void showsTheResults();
    void usesNoCssNewerThanObs();
    void cleanupTestCase() { m_browser.reset(); }

private:
    [[nodiscard]] QString url() const { return m_streamer.url().toString(); }
    [[nodiscard]] QString score() const
    {
        return QLocale(QLocale::English).toString(m_room.run().current().score);
    }
    void checkLayouts(const QString &name, const QString &selector);

    TestRoom m_room{awkwardNames, TestRoom::Stage::Batting};
    Streamer m_streamer{m_room};
    /// Stands in for OBS's own file loader, and for a stranger's site.
    QTcpServer m_site;
    QByteArray m_sitePage;
    std::unique_ptr<Browser> m_browser;
    std::vector<Tab> m_tabs;
};

void TestOverlayPage::initTestCase()
{
    QVERIFY(m_site.listen(QHostAddress::LocalHost));
    connect(&m_site, &QTcpServer::newConnection, this, [this] {
        QTcpSocket *socket = m_site.nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
            socket->readAll();
            socket->write(HttpReply{.type = "text/html", .body = m_sitePage}.bytes());
            socket->disconnectFromHost();
        });
    });
    m_browser = std::make_unique<Browser>(m_site.serverPort());
}

void TestOverlayPage::theLocalFileWaitsForTheGame()
{
    m_streamer.serve();
    const QUrl server = m_streamer.url();
    m_streamer.overlay.serve({});
    const QTemporaryDir folder;
    ObsFiles files(folder.path());
    files.writePage(server);
    QFile page(files.pagePath());
    QVERIFY(page.open(QFile::ReadOnly));
    m_sitePage = page.readAll();
    Tab &tab = m_tabs.emplace_back(m_browser->open("http://absolute" + files.pagePath()));
    QCOMPARE(tab.value("location.origin"), "http://absolute");

    // At the first start the fonts fail, as they do if the game quits while it sends them.
    tab.value("window.RealFontFace = FontFace; window.FontFace = function (name) {"
              "return new RealFontFace(name, 'url(data:,)'); }; 0");
    for (const char *status : {"error", "loaded"}) {
        m_streamer.overlay.serve({});
        QTRY_COMPARE(tab.text("body"), "");
        m_streamer.serve(quint16(server.port()));
        QTRY_VERIFY_WITH_TIMEOUT(tab.text("#score").contains("0 GOAL 300"), 20'000);
        QTRY_COMPARE_WITH_TIMEOUT(tab.value("[...document.fonts].map(font => font.status)"),
                                  (QJsonArray{status, status}), 20'000);
        tab.value("window.FontFace = RealFontFace; 0");
    }
    QCOMPARE(tab.value("getComputedStyle(document.body).backgroundColor"), "rgba(0, 0, 0, 0)");
}

void TestOverlayPage::namesAreText()
{
    QJsonArray names;
    for (const std::string &name : awkwardNames)
        names.append(QString::fromStdString(name));

    QCOMPARE(m_tabs[0].value(
                 "[...document.querySelectorAll('#lineup .name')].map(name => name.textContent)"),
             names);
    QCOMPARE(m_tabs[0].value("document.querySelectorAll('.name *').length"), 0);
}

void TestOverlayPage::eightSourcesAllUpdate()
{
    for (const char *widget : {"score", "lineup", "builds", "spray", "feed", "alert", "results"})
        m_tabs.push_back(m_browser->open(url() + "?widget=" + widget, {800, 600}));
    QTRY_COMPARE(m_streamer.overlay.server()->sourceCount(), 8);
    for (Tab &tab : m_tabs)
        tab.value("window.seen = ''; new MutationObserver(() => { seen += document.body.innerText; "
                  "}).observe(document.body, {childList: true, subtree: true})");

    m_room.clearInning();
    m_room.player("Al").pressReady();
    m_streamer.catchUp();

    const QString feet = QString::number(m_room.logged<PlayFeed>().back().distanceFt) + " FT";
    QTRY_VERIFY(m_tabs[0].text("#score").contains(score()));
    QTRY_VERIFY(m_tabs[1].text("body").contains(score()));
    QTRY_COMPARE(m_tabs[2].text("body").count("SHOPPING"), 3);
    QVERIFY(m_tabs[2].text("body").endsWith("Al READY"));
    QTRY_VERIFY(m_tabs[3].value("document.querySelectorAll('.item').length").toInt() >= 4);
    QTRY_COMPARE(m_tabs[4].value("document.querySelectorAll('.hit.gone').length"), 1);
    QTRY_VERIFY(m_tabs[5].text("body").contains("HOME RUN · " + feet));
    QTRY_VERIFY(m_tabs[6].value("seen").toString().contains(feet));
    QCOMPARE(m_tabs[7].text("body"), "");
}

void TestOverlayPage::aSourceShownAgainHasNoOldAlert()
{
    Tab frozen = m_browser->open(url());
    QTRY_VERIFY(!frozen.text("#score").isEmpty());
    frozen.value("window.alerts = 0; new MutationObserver(() => { alerts += "
                 "document.querySelector('#alert').children.length; "
                 "}).observe(document.querySelector('#alert'), {childList: true})");
    frozen.setFrozen(true);
    m_tabs[0].visit("about:blank");

    m_room.clearInning();
    m_streamer.catchUp();
    frozen.setFrozen(false);
    m_tabs[0].visit(url());

    for (Tab *tab : {&frozen, m_tabs.data()}) {
        QTRY_VERIFY_WITH_TIMEOUT(tab->text("#score").startsWith("INNING 2 " + score()), 20'000);
        QCOMPARE(tab->text("#alert"), "");
    }
    QCOMPARE(frozen.value("alerts"), 0);

    // Nor one that was long on its way, to a page that never knew that it was hidden.
    m_tabs[0].value("Date.now = (now => () => now() + 60000)(Date.now)");
    m_streamer.overlay.announce(testHomeRun());
    m_room.player("Al").pressReady();
    m_streamer.catchUp();
    QTRY_VERIFY(m_tabs[0].text("#lineup").contains("READY"));
    QCOMPARE(m_tabs[0].text("#alert"), "");
    m_tabs[0].visit(url());
}

void TestOverlayPage::checkLayouts(const QString &name, const QString &selector)
{
    for (const QSize size : {QSize(1920, 1080), QSize(1280, 720), QSize(800, 600)}) {
        m_tabs[0].resize(size);
        QTRY_VERIFY(
            (m_streamer.overlay.announce(testHomeRun()), !m_tabs[0].text(selector).isEmpty()));
        m_tabs[0].photograph(QString("overlay-%1-%2").arg(name).arg(size.width()));
        QCOMPARE(m_tabs[0].value(layoutFaults).toString(), "");
    }
    for (Tab &tab : m_tabs) {
        for (const QSize size : {QSize(1920, 1080), QSize(800, 600)}) {
            tab.resize(size);
            QCOMPARE(tab.value(layoutFaults).toString(), "");
        }
    }
}

void TestOverlayPage::leavesTheShopInView()
{
    m_tabs[0].resize({1280, 720});
    QTRY_VERIFY(m_tabs[0].text("#lineup").contains("SHOPPING"));

    const QJsonValue lowest =
        m_tabs[0].value("Math.max(...[...document.querySelectorAll('section')].map(each => "
                        "each.getBoundingClientRect().bottom))");

    // Where the game's cards begin.
    QVERIFY(lowest.toDouble() < 96);
    checkLayouts("shop", "#alert");
}

void TestOverlayPage::nothingOverlaps()
{
    m_room.playTo(TestRoom::Stage::Batting);
    for (const Try intent :
         {Try::Single, Try::FlyOut, Try::Miss, Try::Foul, Try::FlyOut, Try::Single})
        m_room.batter().bat(intent);
    m_streamer.catchUp();

    checkLayouts("batting", "#alert");
}

void TestOverlayPage::aHomeRunGivesItsDistanceAndThenItsPoints()
{
    Tab &tab = m_tabs[0];
    tab.resize({1280, 720});
    QTRY_COMPARE(tab.value("root.dataset.layout"), "usual");
    // The page's timers are run by hand.
    const QString stages = R"((payoff => {
        const timers = [];
        const real = window.setTimeout;
        const look = () => [document.querySelector("#alert .number")?.textContent,
            document.querySelector("#score .tally .number").textContent,
            getComputedStyle(document.querySelector("#lineup")).opacity,
            document.querySelectorAll(".flames").length].join();
        window.setTimeout = (action, ms) => timers.push([ms, action]) * 0;
        const before = lastState;
        draw({...before, teamScore: 900});
        announceHomeRun({name: "Al", slot: 0, distanceFt: 400, points: 800, payoff, countMs: 500});
        const seen = [look()];
        for (const [, action] of timers.sort((a, b) => a[0] - b[0])) {
            action();
            seen.push(look());
        }
        window.setTimeout = real;
        draw(before);
        return seen.join(" ");
    })(%1))";

    QCOMPARE(tab.value(stages.arg(0.2)), "400 FT,100,0,0 +800,900,0,0 ,900,1,0");
    QCOMPARE(tab.value(stages.arg(0.9)), "400 FT,100,0,0 +800,900,0,1 ,900,1,0");
    QCOMPARE(tab.value("fetch('/flames.svg').then(answer => answer.ok)"), true);
}

void TestOverlayPage::alertsStayAsLongAsInTheKeyWindow()
{
    QCOMPARE(m_tabs[0].value("totalMs").toInt(), alert_times::homeRun.count());
    QCOMPARE(m_tabs[0].value("alertMs").toInt(), alert_times::test.count());
    QCOMPARE(m_tabs[0].value("replayMs").toInt(), alert_times::clearedInning.count());
}

void TestOverlayPage::takesAStreamersColours()
{
    m_tabs[1].value("document.head.append(Object.assign(document.createElement('style'), "
                    "{textContent: ':root { --accent: hotpink; }'}))");

    QCOMPARE(m_tabs[1].value("getComputedStyle(document.querySelector('.inning')).backgroundColor"),
             "rgb(255, 105, 180)");
}

void TestOverlayPage::anotherSiteIsRefused()
{
    const QString tries = QString(R"(Promise.all([
        fetch("%1state.json").then(answer => answer.ok, () => false),
        new Promise(done => Object.assign(new WebSocket("ws://%2/ws"), {onmessage: () => done(true), onclose: () => done(false)}))]))")
                              .arg(url(), m_streamer.url().authority());
    m_sitePage = "<p>A page</p>";
    Tab tab = m_browser->open("http://absolute/");
    QCOMPARE(tab.value(tries), QJsonArray({true, true}));

    tab.visit("http://site.test/");

    QCOMPARE(tab.value(tries), QJsonArray({false, false}));
}

void TestOverlayPage::namesAnUnknownWidget()
{
    m_tabs[6].visit(url() + "?widget=<b>scor");

    QVERIFY(m_tabs[6].text("body").startsWith("There is no widget \"<b>scor\". There are: score,"));
    m_tabs[6].visit(url() + "?widget=alert");
}

void TestOverlayPage::showsTheResults()
{
    m_room.loseInning();
    m_streamer.catchUp();

    QTRY_VERIFY(m_tabs[7].text("body").startsWith(
        "GAME OVER " + QLocale(QLocale::English).toString(m_room.run().totalScore())));
    checkLayouts("results", "#results");
}

// tsconfig.json and .eslintrc.json hold the script to ES2020 and to the DOM of mid-2022.
void TestOverlayPage::usesNoCssNewerThanObs()
{
    QFile file(":/overlay/overlay/overlay.css");
    QVERIFY(file.open(QFile::ReadOnly));
    const QString css = QString(file.readAll())
                            .remove(QRegularExpression(
                                R"(/\*.*\*/|--[\w-]+|#[0-9A-F]{6}|(?<!root)(?<=\w)\.[a-z][\w-]*)"));
    // Properties, functions, pseudo-classes, at-rules and units.
    const QRegularExpression feature(R"(([a-z-]+): |([A-Za-z-]+)\(|[:@]([a-z-]+)|\d([a-z]+)|(&))");
    QStringList newer;
    int found = 0;
    for (const QRegularExpressionMatch &match : feature.globalMatch(css)) {
        ++found;
        if (const QString word = match.captured(match.lastCapturedIndex());
            !oldEnoughCss.contains(word))
            newer << word;
    }

    QVERIFY(found > 100);
    QCOMPARE(newer.join(' '), "");
}

HRD_SUITE(TestOverlayPage)
#include "TestOverlayPage.moc"
