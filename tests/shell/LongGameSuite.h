#pragma once

#include "app/storage/ContentLoader.h"
#include "app/views/Words.h"
#include "tests/shell/ShellSuite.h"
#include "tests/shell/rig/LongCareer.h"

#include <QClipboard>
#include <QGuiApplication>

namespace hrd::test {

/// For suites that need the built-in leagues, challenges and feats.
class LongGameSuite : public ShellSuite
{
    Q_OBJECT

protected:
    /// The built-in content. One home run reaches any goal, and no pitcher or twist has a rule.
    [[nodiscard]] static const Content &builtIn()
    {
        static const Content content = [] {
            Content easy = *loadContent();
            for (DifficultyTuning *level :
                 {&easy.tuning.rookie, &easy.tuning.pro, &easy.tuning.legend})
                level->goals.assign(standardInnings, 100);
            for (Pitcher &pitcher : easy.pitchers)
                pitcher.perks.clear();
            for (Modifier &twist : easy.twists)
                twist.perks.clear();
            return easy;
        }();
        return content;
    }

    [[nodiscard]] static ShellOptions withProfile(const Profile &profile, const Setup &flags = {})
    {
        ShellOptions options = withoutCutscenes();
        options.content = builtIn();
        options.profile = profile;
        options.setup = flags;
        return options;
    }

    [[nodiscard]] static ShellOptions withCareer(const Setup &flags = {})
    {
        return withProfile(longCareer(builtIn(), "Alex"), flags);
    }

    /// Each room that the window asks for is made with the options that it gives.
    static void makesRoomsAsAsked(Shell &shell)
    {
        shell.beforeLaunch = [&shell](const Destination &destination) {
            shell.openRoom(destination.options, destination.saved);
        };
    }

    static void winTheRun(Shell &shell)
    {
        for (int inning = 1; inning <= standardInnings; ++inning)
            shell.room().clearInning();
        QVERIFY(shell.waitFor("BOX SCORE"));
    }

    [[nodiscard]] static QString copied() { return QGuiApplication::clipboard()->text(); }
};

} // namespace hrd::test
