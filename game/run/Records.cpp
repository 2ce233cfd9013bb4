#include "game/run/Records.h"

#include <algorithm>

namespace hrd::game {

namespace {

std::vector<std::string> buildOf(const Player &player)
{
    std::vector<std::string> ids{player.bat.id};
    for (const OwnedItem &item : player.items)
        ids.push_back(item.id);
    for (const OwnedBall &ball : player.bag.balls) {
        if (!ball.id.empty())
            ids.push_back(ball.id);
    }
    return ids;
}

void keepLatest(auto &list, std::size_t most)
{
    if (list.size() > most)
        list.erase(list.begin(), list.end() - std::ptrdiff_t(most));
}

} // namespace

void noteDailyTry(Profile &profile, const RunState &run)
{
    const Ruleset &rules = run.rules();
    if (rules.date.empty() || !rules.paid || profile.dailyOn(rules.date))
        return;
    profile.dailies.push_back({rules.date, run.setup.runId});
    keepLatest(profile.dailies, rememberedDailies);
}

std::vector<std::string> cardsInView(const RunState &run, PlayerId player)
{
    std::vector<std::string> ids{run.current().pitcherId};
    const auto add = [&ids](const std::vector<std::string> &more) {
        ids.insert(ids.end(), more.begin(), more.end());
    };
    const auto addOffers = [&ids](const std::vector<Offer> &offers) {
        for (const Offer &offer : offers)
            ids.push_back(offer.itemId);
    };
    add(run.current().dares);
    addOffers(run.table.works);
    for (const Player &each : run.players) {
        add(buildOf(each));
        add(each.hand.held);
        if (each.seat.id == player) {
            addOffers(each.stall.offers);
            add(each.stall.picks);
            add(each.stall.rewards);
        }
    }
    return ids;
}

void noteMet(Profile &profile, const std::vector<std::string> &ids)
{
    std::vector<std::string> &met = profile.met;
    met.insert(met.end(), ids.begin(), ids.end());
    std::ranges::sort(met);
    met.erase(std::unique(met.begin(), met.end()), met.end());
    keepLatest(met, maxMet);
}

int countWithRun(const Profile &profile, const RunState &run, PlayerId player, const Feat &feat)
{
    const int before = profile.countOf(feat);
    const int now = run.featCount(player, feat.id);
    return std::min(feat.career ? capped(std::int64_t(before) + now) : std::max(before, now),
                    feat.deed.count);
}

std::vector<std::string> earnFeats(const Content &content, Profile &profile, const RunState &run,
                                   PlayerId player)
{
    std::vector<std::string> earned;
    for (const Feat &feat : content.feats) {
        const int count = countWithRun(profile, run, player, feat);
        if (count == 0 || profile.hasUnlocked(feat.id))
            continue;
        std::erase_if(profile.feats,
                      [&](const FeatRecord &each) { return each.featId == feat.id; });
        if (count < feat.deed.count) {
            profile.feats.push_back({feat.id, count});
            continue;
        }
        earned.push_back(feat.id);
        profile.unlocks.push_back(feat.id);
        // The cards are listed too, so that they stay open whatever later content asks for them.
        forEachKitCard(content, [&](const auto &card) {
            if (card.feat == feat.id && !profile.hasUnlocked(card.id))
                profile.unlocks.push_back(card.id);
        });
    }
    return earned;
}

const PastRun &addToHistory(Profile &profile, const RunState &run, const Player &player,
                            const std::string &today)
{
    PastRun past{.setup = run.setup,
                 .endedOn = today,
                 .score = run.totalScore(),
                 .players = std::max(int(run.battingOrder().size()), 1),
                 .assisted = run.assisted,
                 .batterId = player.seat.batterId,
                 .build = buildOf(player)};
    for (const Inning &inning : run.innings) {
        if (inning.cleared)
            past.outsLeft.push_back(inning.outsLeft);
    }
    std::erase_if(profile.history,
                  [&](const PastRun &each) { return each.setup.runId == run.rules().extends; });
    profile.history.push_back(std::move(past));
    keepLatest(profile.history, rememberedHistory);
    return profile.history.back();
}

} // namespace hrd::game
