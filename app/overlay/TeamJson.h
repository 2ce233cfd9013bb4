#pragma once

#include "app/Namespace.h"
#include "game/content/Content.h"
#include "game/run/RunState.h"
#include "net/protocol/Messages.h"

#include <QJsonObject>

// The parts of the overlay's JSON for the kind of run, and for what a team does together.
namespace hrd::app {

/// Gives every key of addTeamPlay() its value outside a run.
void addNoTeamPlay(QJsonObject &state);
void addTeamPlay(QJsonObject &state, const Content &content, const RunState &run,
                 const std::vector<Point> &pointers);

/// The named event for a catch, a swap, a work or a dare, if `event` stands for one.
[[nodiscard]] std::optional<QJsonObject> teamEvent(const Content &content, const Event &event,
                                                   const RunState &run);

} // namespace hrd::app
