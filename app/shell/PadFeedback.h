#pragma once

#include "app/input/PlayerInput.h"
#include "app/models/PauseModel.h"
#include "app/navigation/Notices.h"
#include "app/soundtrack/Soundtrack.h"

namespace hrd::app {

/// Rumbles the pad, announces pads that come and go, and pauses a batter who loses theirs.
class PadFeedback : public QObject
{
    Q_OBJECT

public:
    PadFeedback(const PlayerStore &store, PlayerInput &input, const Soundtrack &soundtrack,
                Notices &notices, PauseModel &pause);
};

} // namespace hrd::app
