#include "app/fonts/Fonts.h"

#include <QDir>
#include <QFont>
#include <QFontDatabase>

#include <algorithm>

namespace hrd::app {

bool loadFonts()
{
    // The copy that packaging/conda/complete.sh installs has this family name.
    QFont::insertSubstitution("Bebas Neue", "TypoPRO Bebas Neue");
    static const bool areLoaded =
        std::ranges::all_of(QDir(":/fonts").entryInfoList(), [](const QFileInfo &font) {
            return QFontDatabase::addApplicationFont(font.filePath()) >= 0;
        });
    return areLoaded;
}

} // namespace hrd::app
