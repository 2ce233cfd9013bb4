// gallery DIR [NAME...] writes the pictures whose names begin with a NAME, or all of them.

#include "app/storage/ContentLoader.h"
#include "app/viewport/Graphics.h"
#include "tests/gallery/Reels.h"

#include <QGuiApplication>

#include <atomic>
#include <iostream>

namespace {

using namespace hrd::test;
using namespace hrd::test::gallery;

struct Reel
{
    QString name;
    void (*shoot)(Studio &);
    /// It plays to the real goals, and is shot only by name.
    bool forDocs = false;
};

const std::vector<Reel> reels{{"menus", shootMenus},
                              {"clubhouse", shootClubhouse},
                              {"settings", shootSettings},
                              {"lesson", shootLesson},
                              {"lobby", shootLobby},
                              {"coop", shootCoopRun},
                              {"solo", shootSoloRun},
                              {"waits", shootWaits},
                              {"dashboard", shootDashboard},
                              {"replays", shootReplays},
                              {"parks", shootParks},
                              {"batters", shootBatters},
                              {"bosses", shootBosses},
                              {"homer", shootHomeRun},
                              {"batter-sees", shootBattersCutscenes},
                              {"watcher-sees", shootWatchersCutscenes},
                              {"manual", shootManual, true},
                              {"film", filmHomeRun, true}};

const Names shortNames{"Slugger", "Lefty", "Ace", "Rookie"};
const Names longestNames{"WWWWWWWWWWWWWWWWWWWW", "The Sultan of Swings", "Großmeisterin Ünïcôd",
                         "<b>MMMMMMMMMM</b> %1"};

/// The reels to take under each, or with none named, all.
const std::vector<std::pair<Conditions, QStringList>> sittings{
    {{"hd", {1280, 720}, QualitySetting::High, 1, shortNames}, {}},
    {{"tight", {1024, 600}, QualitySetting::Low, mostTextScale, longestNames},
     {"menus", "clubhouse", "settings", "lesson", "lobby", "coop", "solo", "waits", "dashboard",
      "replays", "parks", "watcher-sees"}},
    {{"4k", {3840, 2160}, QualitySetting::Medium, 1, shortNames}, {"menus", "homer", "solo"}}};

std::atomic<int> warnings = 0;

void countWarning(QtMsgType type, const QMessageLogContext & /*context*/, const QString &message)
{
    warnings += type != QtInfoMsg ? 1 : 0;
    std::cerr << message.toStdString() << '\n';
}

/// The game's own, with goals that a few perfect swings reach whatever the batter holds.
Content quickContent()
{
    Content content = *loadContent();
    content.tuning.rookie.goals = {1500, 1550, 1600, 1650, 1700, 1750, 1800, 1850, 1900};
    return content;
}

/// Returns how many reels could not be played through.
int shootAll(Album &album)
{
    int broken = 0;
    for (const auto &[conditions, names] : sittings) {
        std::optional<Studio> studio;
        for (const Reel &reel : reels) {
            const QString prefix = conditions.name + '-' + reel.name + '-';
            if ((!names.isEmpty() && !names.contains(reel.name)) || !album.wantsAnyOf(prefix)
                || (reel.forDocs && !album.beginnings.contains(prefix.chopped(1))))
                continue;
            try {
                if (!studio || reel.forDocs)
                    studio.emplace(album, conditions,
                                   reel.forDocs ? *loadContent() : quickContent());
                studio->beginReel(prefix);
                reel.shoot(*studio);
            } catch (const std::exception &error) {
                std::cerr << prefix.toStdString() << "*: " << error.what() << '\n';
                studio.reset();
                ++broken;
            }
        }
    }
    return broken;
}

int fail(const QString &sentence, int status)
{
    std::cerr << sentence.toStdString() << '\n';
    return status;
}

} // namespace

int main(int argc, char **argv)
{
    // The threaded loop would drive the animations itself.
    qputenv("QSG_RENDER_LOOP", "basic");
    prepareGraphics();
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    if (arguments.size() < 2)
        return fail("Usage: gallery DIR [NAME...]", 2);
    Album album{QDir(arguments.at(1)), arguments.mid(2)};
    if (!album.folder.mkpath("."))
        return fail(arguments.at(1) + " cannot be made.", 2);
    if (const QString problem = graphicsProblem(); !problem.isEmpty())
        return fail(problem, 2);

    qInstallMessageHandler(countWarning);
    const int broken = shootAll(album);
    if (broken > 0 || warnings > 0)
        return fail(QString("Warnings: %1. Reels cut short: %2.").arg(warnings.load()).arg(broken),
                    1);
    return album.written > 0
               ? 0
               : fail("No picture's name begins so. Try hd-menus, tight-coop or 4k.", 2);
}
