#include "tests/shell/ShellSuite.h"

#include <QDirIterator>
#include <QMetaEnum>
#include <QMetaProperty>

using namespace hrd::test;

namespace {

/// Each file's code, without its comments and string literals, by its path.
QMap<QString, QString> codeUnder(const QString &folder)
{
    static const QRegularExpression prose(
        R"re(//[^\n]*|"(?!app/)(?:[^"\\\n]|\\.)*"|"app/[^"]*"\K)re");
    QMap<QString, QString> code;
    QDirIterator files(HRD_SOURCE_DIR "/" + folder, {"*.h", "*.cpp", "*.qml"}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (QFile file(files.next()); file.open(QFile::ReadOnly))
            code[file.fileName()] = QString::fromUtf8(file.readAll()).remove(prose);
    }
    return code;
}

bool namesRoot(const QString &code)
{
    // `game/` is the folder of the rules, and `game::` their namespace.
    static const QRegularExpression root(R"(\b(Game|m_game)\b|\bgame\b(?!/|::))");
    return code.contains(root);
}

} // namespace

/// How the models and the screens are put together.
class TestWiring : public ShellSuite
{
    Q_OBJECT

private slots:
    void noModelOrScreenNamesTheRoot()
    {
        QVERIFY(namesRoot(codeUnder("app/shell").value(HRD_SOURCE_DIR "/app/shell/Game.cpp")));
        for (const char *folder : {"qml", "app/launcher", "app/models", "app/navigation",
                                   "app/player", "app/session", "app/soundtrack", "app/views"}) {
            const QMap<QString, QString> code = codeUnder(folder);
            QVERIFY2(!code.isEmpty(), folder);
            for (const QString &path : code.keys())
                QVERIFY2(!namesRoot(code[path]), qPrintable(path));
        }
    }

    void everyScreenLoadsWithItsModels()
    {
        Shell shell(withoutCutscenes());
        shell.host({"Sam"});
        shell.playTo(Stage::Shop);
        const QMetaEnum screens = QMetaEnum::fromType<Screen>();
        for (int index = 0; index < screens.keyCount(); ++index) {
            const auto screen = Screen(screens.value(index));
            shell.game().navigator()->open(screen);
            shell.settle();
            const auto hasLoadedIt = [&](const QQuickItem *item) {
                return item->property("source").toUrl().fileName() == Navigator::fileOf(screen)
                       && item->property("item").value<QObject *>();
            };
            QVERIFY2(std::ranges::any_of(shell.visibleItems(), hasLoadedIt), screens.key(index));
            shell.game().navigator()->back();
        }
    }

    void everyScreenFileIsInTheEnum()
    {
        const QStringList files = QDir(HRD_SOURCE_DIR "/qml/Screens").entryList({"*Screen.qml"});
        QCOMPARE(files.size(), QMetaEnum::fromType<Screen>().keyCount());
    }

    void everyOptionHasAControl()
    {
        const QString qml = codeUnder("qml").values().join('\n');
        const QMetaObject &model = SettingsModel::staticMetaObject;
        QVERIFY(model.indexOfProperty("rumble") >= 0);
        for (int index = model.propertyOffset(); index < model.propertyCount(); ++index) {
            const QMetaProperty option = model.property(index);
            QVERIFY2(!option.isWritable()
                         || qml.contains(QString("settings.%1 = ").arg(option.name())),
                     option.name());
        }
    }

    void anOptionStaysWithinItsLimits()
    {
        Shell shell;
        shell.game().settings()->setProperty("musicVolume", 7.0);
        shell.game().settings()->setProperty("textScale", 0.1);

        QCOMPARE(shell.folder().settings().musicVolume, 1.0);
        QCOMPARE(shell.folder().settings().textScale, leastTextScale);
    }
};

HRD_SUITE(TestWiring)
#include "TestWiring.moc"
