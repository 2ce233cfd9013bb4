#include "game/bots/CardStudy.h"

#include "game/bots/ApproachSearch.h"
#include "game/bots/Parallel.h"
#include "game/run/Shop.h"

namespace hrd::game {

namespace {

constexpr int sampledRuns = 16;
/// The builds are those of the shop before the sixth inning, whose pitcher is a boss.
constexpr int sampledInning = 5;
constexpr int inningsCounted = 3;
constexpr int screeningTurns = 48;
constexpr int measuredTurns = 1200;
constexpr std::size_t shortlisted = 5;

/// A player without a card and with it, or with a trick for the plate.
struct Comparison
{
    const RunState *run = nullptr;
    Player without;
    Player with;
    const Trick *trick = nullptr;
    /// Whether the boss's rule holds.
    bool againstBoss = false;
};

/// Builds the comparisons of one card, and measures them.
class CardTrial
{
public:
    CardTrial(const Content &content, const Trial &trial, const std::vector<RunState> &runs)
        : m_content(content)
        , m_bot{trial.team.at(0).skill}
        , m_runs(runs)
    {
    }

    CardFinding study(const Item &item)
    {
        std::vector<const Item *> partners(m_runs.size() / 2);
        for (const Item &other : m_content.items) {
            if (&other != &item && other.kind == item.kind && !item.family.empty()
                && other.family == item.family)
                partners.push_back(&other);
        }
        Interests interests;
        interests.add(item.perks);
        for (std::size_t index = 0; index < partners.size(); ++index) {
            Comparison comparison = start(index, item.id, partners[index]);
            const OwnedItem owned = boughtAt(item, listPrice(m_content, item));
            std::vector<OwnedItem> &items = comparison.with.items;
            if (item.kind == ItemKind::Bat)
                comparison.with.bat = owned;
            else
                items.insert(interests.hasOrder() ? items.begin() + int(index % (items.size() + 1))
                                                  : items.end(),
                             owned);
            m_comparisons.push_back(std::move(comparison));
        }
        return best(item, listPrice(m_content, item));
    }

    CardFinding study(const BagBall &ball)
    {
        for (std::size_t index = 0; index < m_runs.size(); ++index) {
            Comparison comparison = start(index, ball.id, nullptr);
            comparison.without.bag.at(1) = {};
            comparison.with.bag.at(1) = {ball.id};
            m_comparisons.push_back(std::move(comparison));
        }
        return best(ball, m_content.tuning.shop.wildPrices.at(std::size_t(ball.rarity)));
    }

    CardFinding study(const Trick &trick)
    {
        for (std::size_t index = 0; index < m_runs.size(); ++index) {
            Comparison comparison = start(index, trick.id, nullptr);
            if (trick.use == TrickUse::Plate) {
                comparison.trick = &trick;
                comparison.againstBoss = index % 2 == 0;
                m_comparisons.push_back(std::move(comparison));
            } else {
                addUses(comparison, trick);
            }
        }
        return best(trick, m_content.tuning.shop.wildPrices.at(std::size_t(trick.rarity)));
    }

private:
    /// A sampled build with room for the card, and with the partner if there is one.
    [[nodiscard]] Comparison start(std::size_t index, const std::string &id,
                                   const Item *partner) const
    {
        const RunState &run = m_runs.at(index % m_runs.size());
        Player player = run.players.at(index / m_runs.size() % run.players.size());
        player.hand = {};
        if (const Item *item = find(m_content.items, id); item && item->kind == ItemKind::Bat)
            player.bat = {findOrFirst(m_content.batters, player.seat.batterId).batId};
        std::erase_if(player.items, [&](const OwnedItem &owned) {
            return owned.id == id || (partner && owned.id == partner->id);
        });
        const std::size_t room =
            std::size_t(std::max(m_content.tuning.shop.itemSlots - (partner ? 2 : 1), 0));
        player.items.resize(std::min(player.items.size(), room));
        if (partner)
            player.items.push_back(boughtAt(*partner, listPrice(m_content, *partner)));
        return {&run, player, player};
    }

    void addUses(const Comparison &unused, const Trick &trick)
    {
        const int places = trick.use == TrickUse::Shop     ? 1
                           : trick.use == TrickUse::OnItem ? int(unused.with.items.size())
                                                           : int(unused.with.bag.balls.size());
        for (int place = 0; place < places; ++place) {
            Comparison comparison = unused;
            comparison.with.hand.held = {trick.id};
            const Decision decision =
                decideDeal(m_content, *unused.run, comparison.with,
                           {.action = Deal::Use, .itemId = trick.id, .place = place});
            if (decision.refusal == Refusal::None) {
                applyDeal(comparison.with, std::get<ShopAction>(decision.events.front()));
                m_comparisons.push_back(std::move(comparison));
            }
        }
    }

    [[nodiscard]] CardFinding measure(const Comparison &comparison, CardFinding finding, int turns,
                                      std::uint64_t salt) const
    {
        RehearsalSetup setup{.firstInning = sampledInning
                                            + (comparison.trick && !comparison.againstBoss ? 0 : 1),
                             .innings = comparison.trick ? 1 : inningsCounted,
                             .pitcherRules = comparison.againstBoss,
                             .imaginesTeammates = true,
                             .turns = std::min(turns, 4 * screeningTurns),
                             .salt = 2 * salt};
        const Seat &seat = comparison.with.seat;
        const Rehearsal practice(m_content, *comparison.run, seat, m_bot, setup);
        setup.turns = turns;
        setup.salt += 1;
        setup.lander = turns == measuredTurns ? land : estimateLanding;
        const Rehearsal rehearsal(m_content, *comparison.run, seat, m_bot, setup);
        const auto choiceOf = [&](const Player &player, const Approach &start) {
            const Kit kit = player.kit();
            const Approach approach = improve(practice, kit, player.coins, start,
                                              interestsOf(practice, kit), Strategy::Sensible)
                                          .approach;
            return Choice{approach, rehearsal.play(kit, player.coins, approach)};
        };

        const Choice without = choiceOf(comparison.without, {});
        if (comparison.trick) {
            finding.points = valueOf(*comparison.trick, rehearsal, comparison.with.kit(),
                                     comparison.with.coins, without)
                                 .gain;
        } else {
            // It starts from the other approach, so that the two differ only if the card gives a
            // reason.
            const Forecast with = choiceOf(comparison.with, without.approach).forecast;
            finding.points = with.pointsPerOut / std::max(without.forecast.pointsPerOut, 1.0) - 1;
            finding.coins = inningsCounted * (with.coinsPerInning - without.forecast.coinsPerInning)
                            + comparison.with.coins - comparison.without.coins;
        }
        for (const OwnedItem &item : comparison.without.items)
            finding.build.push_back(item.id);
        return finding;
    }

    CardFinding best(const Card &card, int price)
    {
        const CardFinding blank{.card = &card, .price = price};
        std::vector<std::pair<double, const Comparison *>> ranked;
        const auto rank = [&](int turns, std::uint64_t salt, std::size_t kept) {
            for (auto &[merit, comparison] : ranked)
                merit = measure(*comparison, blank, turns, salt).merit();
            std::ranges::sort(ranked, std::greater());
            ranked.resize(std::min(ranked.size(), kept));
        };
        for (const Comparison &comparison : m_comparisons)
            ranked.emplace_back(0, &comparison);
        rank(screeningTurns, 1, shortlisted);
        rank(measuredTurns / 2, 2, 1);
        return ranked.empty() ? blank : measure(*ranked.front().second, blank, measuredTurns, 3);
    }

    const Content &m_content;
    Bot m_bot;
    const std::vector<RunState> &m_runs;
    std::vector<Comparison> m_comparisons;
};

} // namespace

std::vector<CardFinding> studyCards(const Content &content, const Trial &trial)
{
    std::vector<RunState> runs;
    for (std::optional<RunState> &run : mapInParallel(sampledRuns, [&](int number) {
             return shopAfter(content, trial, number, sampledInning);
         })) {
        if (run)
            runs.push_back(std::move(*run));
    }
    std::vector<CardFinding> findings;
    const auto studyAll = [&](const auto &cards) {
        const auto found = mapInParallel(runs.empty() ? 0 : int(cards.size()), [&](int index) {
            return CardTrial(content, trial, runs).study(cards[std::size_t(index)]);
        });
        findings.insert(findings.end(), found.begin(), found.end());
    };
    studyAll(content.items);
    std::erase_if(findings, [](const CardFinding &finding) {
        return !static_cast<const Item *>(finding.card)->sold;
    });
    studyAll(content.bagBalls);
    studyAll(content.tricks);
    return findings;
}

} // namespace hrd::game
