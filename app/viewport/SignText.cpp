#include "app/viewport/SignText.h"

#include "app/storage/Translation.h"
#include "app/viewport/GlyphAtlas.h"

#include <QCoreApplication>

namespace hrd::app {

namespace {

std::string signText(const QString &translation, const std::string &english)
{
    // Fonts for some scripts, such as Georgian, lack the capitals.
    for (const QString &text : {translation.toUpper(), translation}) {
        if (GlyphAtlas::canDraw(text))
            return text.toStdString();
    }
    return QString::fromStdString(english).toUpper().toStdString();
}

} // namespace

scene::SignWords signWords()
{
    const auto word = [](const char *english) {
        return signText(QCoreApplication::translate("Signs", english), english);
    };
    return {.homeRun = word(QT_TRANSLATE_NOOP("Signs", "HOME RUN")),
            .derby = word(QT_TRANSLATE_NOOP("Signs", "DERBY")),
            .inning = word(QT_TRANSLATE_NOOP("Signs", "INNING")),
            .outs = word(QT_TRANSLATE_NOOP("Signs", "OUTS")),
            .goal = word(QT_TRANSLATE_NOOP("Signs", "GOAL")),
            .feet = word(QT_TRANSLATE_NOOP("Signs", "FT")),
            .mult = word(QT_TRANSLATE_NOOP("Signs", "MULT")),
            .wall = word(QT_TRANSLATE_NOOP("Signs", "WALL")),
            .roof = word(QT_TRANSLATE_NOOP("Signs", "ROOF")),
            .closed = word(QT_TRANSLATE_NOOP("Signs", "CLOSED")),
            .mark = word(QT_TRANSLATE_NOOP("Signs", "MARK")),
            //: Above a distance: how far a ball must clear the wall to pass the fielder who robs.
            .clearBy = word(QT_TRANSLATE_NOOP("Signs", "CLEAR BY"))};
}

Park withSignNames(Park park)
{
    park.name = signText(contentText(park.name), park.name);
    for (Target &target : park.targets)
        target.name = signText(contentText(target.name), target.name);
    return park;
}

} // namespace hrd::app
