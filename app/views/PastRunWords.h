#pragma once

#include "app/views/Cards.h"

// How the menus describe a run that is saved or finished, and its cards.

namespace hrd::app {

/// Such as "ROOKIE", "PRO · LEAGUE 3", "DAILY RUN 2027-01-01" or a challenge's name.
[[nodiscard]] QString settingOf(const Content &content, const RunSetup &setup);
/// Such as "MAP BEATEN" or "LOST IN INNING 5".
[[nodiscard]] QString outcomeOf(const PastRun &run);
/// A daily run as a few lines of plain text. They give away no offer, and name no player.
[[nodiscard]] QString textToShare(const Content &content, const PastRun &run);

/// An ItemCard for each different id, in order.
[[nodiscard]] QVariantList distinctCards(const Content &content,
                                         const std::vector<std::string> &ids);
/// Such as "Glass Bat, Glass Ball ×5".
[[nodiscard]] QString countedNames(const Content &content, const std::vector<std::string> &ids);

} // namespace hrd::app
