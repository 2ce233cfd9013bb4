#include "app/viewport/SignText.h"

#include "app/scene/shapes/Lettering.h"
#include "app/storage/Translation.h"

#include <QCoreApplication>

namespace hrd::app {

namespace {

std::string lettered(const QString &translation, const std::string &english)
{
    const std::string plain = translation.toUpper()
                                  .normalized(QString::NormalizationForm_D)
                                  .removeIf([](QChar each) { return each.isMark(); })
                                  .toStdString();
    return scene::canLetter(plain) ? plain : english;
}

} // namespace

scene::SignWords signWords()
{
    const auto word = [](const char *english) {
        return lettered(QCoreApplication::translate("Signs", english), english);
    };
    return {.homeRun = word(QT_TRANSLATE_NOOP("Signs", "HOME RUN")),
            .derby = word(QT_TRANSLATE_NOOP("Signs", "DERBY")),
            .inning = word(QT_TRANSLATE_NOOP("Signs", "INNING")),
            .outs = word(QT_TRANSLATE_NOOP("Signs", "OUTS")),
            .goal = word(QT_TRANSLATE_NOOP("Signs", "GOAL")),
            .feet = word(QT_TRANSLATE_NOOP("Signs", "FT")),
            .mult = word(QT_TRANSLATE_NOOP("Signs", "MULT"))};
}

Park signposted(Park park)
{
    park.name = lettered(contentText(park.name), park.name);
    for (Target &target : park.targets)
        target.name = lettered(contentText(target.name), target.name);
    return park;
}

} // namespace hrd::app
