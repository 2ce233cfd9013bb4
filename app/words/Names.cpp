#include "app/words/Names.h"

#include <QList>

#include <algorithm>

namespace hrd::app {

namespace {

constexpr QChar firstStrongIsolate(0x2068);
constexpr QChar popDirectionalIsolate(0x2069);

/// Arabic digits count, since they reorder the spaces and punctuation between numbers.
bool reordersText(char32_t character)
{
    const QChar::Direction direction = QChar::direction(character);
    return direction == QChar::DirR || direction == QChar::DirAL || direction == QChar::DirAN;
}

} // namespace

QString isolatedName(const QString &name)
{
    if (std::ranges::none_of(name.toUcs4(), reordersText))
        return name;
    return firstStrongIsolate + name + popDirectionalIsolate;
}

QString isolatedName(const std::string &name)
{
    return isolatedName(QString::fromStdString(name));
}

QString withoutIsolates(QString sentence)
{
    return sentence.remove(firstStrongIsolate).remove(popDirectionalIsolate);
}

} // namespace hrd::app
