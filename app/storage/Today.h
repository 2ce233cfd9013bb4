#pragma once

#include "app/Namespace.h"

#include <QDateTime>

#include <string>

namespace hrd::app {

/// The present UTC day, written YYYY-MM-DD, in any time zone.
[[nodiscard]] inline std::string utcToday()
{
    return QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate).toStdString();
}

} // namespace hrd::app
