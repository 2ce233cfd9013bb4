#pragma once

#include "app/navigation/Notices.h"
#include "app/player/PlayerStore.h"

namespace hrd::app {

/// Turns trouble with the player's files into dialogs.
class FileNotices : public QObject
{
    Q_OBJECT

public:
    FileNotices(PlayerStore &store, Notices &notices);
};

} // namespace hrd::app
