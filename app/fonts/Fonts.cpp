#include "app/fonts/Fonts.h"

#include <QDir>
#include <QFontDatabase>

#include <algorithm>

namespace hrd::app {

bool loadFonts()
{
    static const bool areLoaded =
        std::ranges::all_of(QDir(":/fonts").entryInfoList(), [](const QFileInfo &font) {
            return QFontDatabase::addApplicationFont(font.filePath()) >= 0;
        });
    return areLoaded;
}

} // namespace hrd::app
