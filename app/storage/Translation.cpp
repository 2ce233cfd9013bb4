#include "app/storage/Translation.h"

#include <QCoreApplication>
#include <QLocale>

namespace hrd::app {

Translation::Translation(const QString &folder)
{
    if (m_translator.load(QLocale(), "homerun-derby", "_", folder))
        QCoreApplication::installTranslator(&m_translator);
}

QString contentText(const std::string &english)
{
    return QCoreApplication::translate("Content", english.c_str());
}

} // namespace hrd::app
