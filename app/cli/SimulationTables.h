#pragma once

#include "app/Namespace.h"
#include "game/bots/TrialStats.h"

#include <string>

// What `hrd simulate` prints: a table's rows, or a JSON line for each.
namespace hrd::app {

void printStatsHeading();
void printAsRow(const std::string &label, const TrialStats &findings);
void printAsJson(const std::string &label, const TrialStats &findings);

// These two run their study as well.
void printBosses(const Content &content, const Trial &trial, bool asJson);
void printCards(const Content &content, const Trial &trial, bool asJson);

void printDares(const Content &content, const TrialStats &findings, bool asJson);
void printFeats(const Content &content, const TrialStats &findings, bool asJson);

} // namespace hrd::app
