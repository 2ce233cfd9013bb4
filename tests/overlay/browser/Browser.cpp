#include "tests/overlay/browser/Browser.h"

#include <QJsonDocument>
#include <QNetworkProxy>
#include <QTest>

#include <unistd.h>

namespace hrd::test {

namespace {

constexpr int browserTimeoutMs = 60'000;

void await(const std::function<bool()> &condition, const QString &what)
{
    if (!QTest::qWaitFor(condition, browserTimeoutMs))
        throw std::runtime_error("Gave up waiting for " + what.toStdString());
}

} // namespace

Browser::Browser(quint16 sitePort, WebGl webGl)
{
    QStringList flags{"--headless",
                      "--disable-quic",
                      "--no-first-run",
                      "--no-proxy-server",
                      "--disable-background-networking",
                      "--disable-component-update",
                      "--disable-sync",
                      "--disable-extensions",
                      "--remote-debugging-port=0",
                      "--user-data-dir=" + m_profile.path(),
                      QString("--host-resolver-rules=MAP absolute 127.0.0.1:%1, MAP *.test "
                              "127.0.0.1:%1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                          .arg(sitePort),
                      "about:blank"};
    if (webGl == WebGl::On)
        flags << "--use-angle=swiftshader" << "--enable-unsafe-swiftshader";
    else
        flags << "--disable-gpu" << "--disable-3d-apis";
    if (geteuid() == 0)
        flags << "--no-sandbox";
    m_process.setStandardErrorFile(QProcess::nullDevice());
    m_process.start("chromium", flags);
    if (!m_process.waitForStarted())
        throw std::runtime_error("chromium is not on the PATH");

    QStringList address;
    await(
        [&] {
            QFile file(m_profile.filePath("DevToolsActivePort"));
            address =
                file.open(QFile::ReadOnly) ? QString(file.readAll()).split('\n') : QStringList();
            return address.size() > 1;
        },
        "Chromium to start");
    QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString &text) {
        if (const QJsonObject answer = QJsonDocument::fromJson(text.toUtf8()).object();
            answer.contains("id"))
            m_answers[answer["id"].toInt()] = answer;
    });
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.open(QUrl("ws://127.0.0.1:" + address[0] + address[1]));
    await([this] { return m_socket.isValid(); }, "DevTools");
}

Browser::~Browser()
{
    // Ended by a signal, Chromium leaves its temporary files behind.
    m_socket.sendTextMessage(R"({"id": 0, "method": "Browser.close"})");
    m_socket.flush();
    m_process.waitForFinished();
}

Tab Browser::open(const QString &url, QSize size)
{
    // A window each, since a tab behind another counts as hidden.
    const QJsonObject target =
        call("Target.createTarget", {{"url", "about:blank"}, {"newWindow", true}});
    Tab tab(*this, call("Target.attachToTarget",
                        {{"targetId", target["targetId"]}, {"flatten", true}})["sessionId"]
                       .toString());
    tab.resize(size);
    tab.visit(url);
    return tab;
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters,
                          const QString &session)
{
    const int id = ++m_calls;
    QJsonObject request{{"id", id}, {"method", method}, {"params", parameters}};
    if (!session.isEmpty())
        request["sessionId"] = session;
    m_socket.sendTextMessage(QJsonDocument(request).toJson());
    await([&] { return m_answers.contains(id); }, method);
    const QJsonObject answer = m_answers.extract(id).mapped();
    if (answer.contains("error") || answer["result"].toObject().contains("exceptionDetails"))
        throw std::runtime_error(QJsonDocument(answer).toJson().toStdString());
    return answer["result"].toObject();
}

Tab::Tab(Browser &browser, QString session)
    : m_browser(browser)
    , m_session(std::move(session))
{
}

QJsonObject Tab::call(const QString &method, const QJsonObject &parameters)
{
    return m_browser.call(method, parameters, m_session);
}

void Tab::resize(QSize size)
{
    call("Emulation.setDeviceMetricsOverride", {{"width", size.width()},
                                                {"height", size.height()},
                                                {"deviceScaleFactor", 1},
                                                {"mobile", false}});
}

void Tab::visit(const QString &url)
{
    call("Page.navigate", {{"url", url}});
    await([this] { return value("document.readyState") == "complete"; }, url);
}

QJsonValue Tab::value(const QString &script)
{
    return call("Runtime.evaluate",
                {{"expression", script}, {"returnByValue", true}, {"awaitPromise", true}})
        .value("result")["value"];
}

QString Tab::text(const QString &selector)
{
    return value(QString("(e => e?.getClientRects().length ? e.innerText : "
                         "'')(document.querySelector('%1'))")
                     .arg(selector))
        .toString()
        .simplified();
}

void Tab::setFrozen(bool frozen)
{
    call("Page.setWebLifecycleState", {{"state", frozen ? "frozen" : "active"}});
}

QByteArray Tab::png()
{
    call("Emulation.setDefaultBackgroundColorOverride",
         {{"color", QJsonObject{{"r", 0}, {"g", 0}, {"b", 0}, {"a", 0}}}});
    value("document.getAnimations().forEach(each => each.finish()), document.fonts.ready.then(() "
          "=> 0)");
    return QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1());
}

void Tab::photograph(const QString &name)
{
    const QString folder = qEnvironmentVariable("HRD_PICTURES");
    if (QFile file(folder + '/' + name + ".png"); !folder.isEmpty() && file.open(QFile::WriteOnly))
        file.write(png());
}

} // namespace hrd::test
