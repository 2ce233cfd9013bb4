#pragma once

#include <QTranslator>

#include <string>

namespace hrd::app {

/// While it exists, the program uses the system's language, if `folder` has a translation into it.
class Translation
{
public:
    explicit Translation(const QString &folder = ":/translations");

private:
    QTranslator m_translator;
};

/// A `name`, `text` or `tell` from the content, as the player should read it.
[[nodiscard]] QString contentText(const std::string &english);

} // namespace hrd::app
