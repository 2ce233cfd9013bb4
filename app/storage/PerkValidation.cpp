#include "app/storage/PerkValidation.h"

#include "net/protocol/ContentLayouts.h"

#include <fmt/core.h>

namespace hrd::app {

namespace {

/// Facts are declared in the order in which a play reveals them.
bool knownOn(Fact fact, Trigger trigger)
{
    if (fact < Fact::SpecialBall)
        return true;
    const Trigger first = fact >= Fact::DistanceFt ? Trigger::Call
                          : fact >= Fact::Slap     ? Trigger::Swing
                                                   : Trigger::Pitch;
    return trigger >= first && trigger <= Trigger::Play;
}

/// Checks one perk.
class PerkValidator
{
public:
    PerkValidator(const Perk &perk, const PerkHolder &holder, const Content &content)
        : m_perk(perk)
        , m_holder(holder)
        , m_content(content)
        , m_info(infoOf(perk.effect))
    {
    }

    std::vector<KeyMistake> read() &&
    {
        expect(m_info.worksOn(m_perk.on), "effect",
               fmt::format(R"("{}" does nothing on "{}")", effect(), nameOf(m_perk.on)));
        checkTrigger();
        checkFacts();
        checkReach();
        checkSubject();
        checkCard();
        expect(m_perk.limit == 0 || hasCounter(), "limit",
               "only items and the balls of a bag count their uses");
        expect(m_perk.limit == 0
                   || (m_perk.on >= Trigger::Call && m_perk.on <= Trigger::Break
                       && m_perk.on != Trigger::Shop),
               "limit", fmt::format(R"(uses are not counted on "{}")", nameOf(m_perk.on)));
        return std::move(m_mistakes);
    }

private:
    void expect(bool holds, const char *key, std::string cause)
    {
        if (!holds)
            m_mistakes.push_back({key, std::move(cause)});
    }

    [[nodiscard]] const char *effect() const { return m_info.name(); }
    [[nodiscard]] bool is(PerkHolder::Kind kind) const { return m_holder.kind == kind; }
    [[nodiscard]] bool hasCounter() const
    {
        return is(PerkHolder::Item) || is(PerkHolder::BagBall);
    }
    [[nodiscard]] bool isUse(TrickUse use) const
    {
        return m_perk.on == Trigger::Use && m_holder.use == use;
    }

    void checkTrigger()
    {
        const Trigger on = m_perk.on;
        const bool isOfAPitch = on >= Trigger::Field && on <= Trigger::Play;
        expect(on != Trigger::Use || is(PerkHolder::Trick), "on", R"(only a trick has "use")");
        expect(on != Trigger::Gone || hasCounter(), "on",
               "only items and the balls of a bag can go");
        if (is(PerkHolder::BagBall)) {
            expect(isOfAPitch || on == Trigger::Gone, "on",
                   fmt::format(R"(a ball is not in play on "{}")", nameOf(on)));
        } else if (is(PerkHolder::PitchedBall)) {
            // The first release accepted the last three, so its mods may have them.
            expect((isOfAPitch && on != Trigger::Field) || on == Trigger::Turn || on == Trigger::Pay
                       || on == Trigger::Shop,
                   "on", fmt::format(R"(a ball is not in play on "{}")", nameOf(on)));
        } else if (is(PerkHolder::Trick) && on != Trigger::Use) {
            expect(m_holder.lasts != Duration::Instant, "on",
                   R"(a trick with no "lasts" has only "use")");
            expect(isOfAPitch || on == Trigger::Build, "on",
                   fmt::format(R"(a trick is not in play on "{}")", nameOf(on)));
        }
        expect(on != Trigger::Use || m_holder.use == TrickUse::Plate || !m_info.isIn<CountEffect>(),
               "effect", fmt::format(R"("{}" does nothing in the shop)", effect()));
    }

    void checkFacts()
    {
        const auto check = [&](Fact fact, const char *key) {
            expect(m_perk.on != Trigger::Build, key, R"(no fact is known on "build")");
            expect(fact < Fact::Points, key,
                   fmt::format(R"("{}" is known only once every perk has fired, so only a dare or )"
                               "a feat can test it",
                               nameOf(fact)));
            expect(fact >= Fact::Points || knownOn(fact, m_perk.on), key,
                   fmt::format(R"("{}" is not known on "{}")", nameOf(fact), nameOf(m_perk.on)));
            expect(hasCounter() || fact != Fact::Stacks, key,
                   "only items have stacks, and the balls of a bag");
            expect(is(PerkHolder::Item) || fact != Fact::Kin, key, "only items have kin");
        };
        if (m_perk.per)
            check(*m_perk.per, "per");
        for (const Condition &condition : m_perk.when) {
            check(condition.fact, "when");
            expect(!condition.min || !condition.max || *condition.min <= *condition.max, "when",
                   "min is above max");
        }
    }

    void checkReach()
    {
        const Reach reach = m_perk.reach;
        if (is(PerkHolder::BagBall) || reach == Reach::Pocket) {
            expect(is(PerkHolder::BagBall), "reach",
                   "only the ball of a bag can lie in the pocket");
            expect(reach == Reach::Self || reach == Reach::Pocket, "reach",
                   "a ball reaches no teammate");
        } else if (is(PerkHolder::Modifier)) {
            expect(reach == Reach::Self, "reach", "it works on every player already");
        } else if (reach != Reach::Self) {
            expect(!is(PerkHolder::Trick), "reach", "a trick works on whoever uses it");
            expect(m_perk.on != Trigger::Build && m_perk.on != Trigger::Gone, "reach",
                   fmt::format(R"("{}" reaches no teammate)", nameOf(m_perk.on)));
            expect(m_perk.effect != Effect::Pool, "reach", "the pool is the whole team's already");
            expect(m_info.subject() != Subject::Item
                       && (m_perk.effect != Effect::Repeat || m_perk.of > Which::Right),
                   "reach", fmt::format(R"("{}" cannot reach a teammate's items)", effect()));
            // Teammates shop at the same time, so nobody's deal may change another's items.
            expect((m_info.subject() != Subject::Counter && m_perk.limit == 0)
                       || (m_perk.on >= Trigger::Call && m_perk.on <= Trigger::Play
                           && (m_info.subject() != Subject::Counter || m_perk.of == Which::Self)),
                   "reach",
                   "a teammate changes only this item's own counter and uses, and only by a play");
        }
    }

    void checkSubject()
    {
        const Which of = m_perk.of;
        const bool hasSlot =
            (is(PerkHolder::Item) && m_perk.on != Trigger::Gone) || isUse(TrickUse::OnItem);
        const bool hasBall = endsAPlay(m_perk.on) || isUse(TrickUse::OnBall);
        const bool isRelative = of <= Which::Right;
        switch (m_info.subject()) {
        case Subject::Nothing:
            expect(of == Which::Self, "of", fmt::format(R"("{}" is aimed at no card)", effect()));
            return;
        case Subject::Ball:
            expect(
                hasBall, "effect",
                fmt::format(R"("{}" needs a play, or a trick whose "use" is "onBall")", effect()));
            expect(of == Which::Self || of == Which::Ball, "of",
                   fmt::format(R"("{}" is aimed at the ball)", effect()));
            return;
        case Subject::Counter:
            if (of == Which::Self) {
                expect(hasSlot || hasCounter() || isUse(TrickUse::OnBall), "effect",
                       "only items have stacks, and the balls of a bag");
                expect(m_perk.on != Trigger::Gone, "effect", "a card that has gone has no counter");
                return;
            }
            expect(of != Which::Ball || hasBall, "of",
                   R"("ball" needs a play, or a trick whose "use" is "onBall")");
            break;
        case Subject::Items:
            expect(of != Which::Self, "of", fmt::format(R"("{}" must say which card)", effect()));
            expect(of != Which::Ball || m_perk.effect == Effect::Repeat, "of",
                   fmt::format(R"("{}" works on items and the bat)", effect()));
            if (of == Which::Self)
                return;
            break;
        case Subject::Item:
            expect(of != Which::Ball, "of",
                   fmt::format(R"("{}" works on items and the bat)", effect()));
            expect(m_perk.effect != Effect::Eat || (is(PerkHolder::Item) && of != Which::Self),
                   "of", "only an item eats, and not itself");
            break;
        }
        expect(hasSlot || !isRelative, "of",
               fmt::format(R"("{}" needs an item in a slot to count from)", nameOf(of)));
    }

    void checkCard()
    {
        const std::string &id = m_perk.card;
        const auto expectIn = [&](const auto &definitions, const char *file) {
            expect(id.empty() ? !definitions.empty() : find(definitions, id) != nullptr, "card",
                   id.empty() ? fmt::format("{} has nothing to draw", file)
                              : fmt::format(R"({} has no "{}")", file, id));
        };
        if (m_perk.effect == Effect::MakeItem)
            expectIn(m_content.items, "items.json");
        else if (m_perk.effect == Effect::MakeTrick)
            expectIn(m_content.tricks, "tricks.json");
        else if (m_perk.effect == Effect::MakeBall
                 || (m_perk.effect == Effect::PaintBall && !id.empty()))
            expectIn(m_content.bagBalls, "bagBalls.json");
        else if (m_perk.effect == Effect::PaintBall)
            expect(false, "card", R"("paintBall" must say which ball)");
        else
            expect(id.empty(), "card", fmt::format(R"("{}" makes no card)", effect()));
    }

    const Perk &m_perk;
    const PerkHolder &m_holder;
    const Content &m_content;
    const EffectInfo &m_info;
    std::vector<KeyMistake> m_mistakes;
};

} // namespace

PerkHolder perkHolderOf(const Card & /*other*/)
{
    return {};
}

PerkHolder perkHolderOf(const Item & /*item*/)
{
    return {PerkHolder::Item};
}

PerkHolder perkHolderOf(const Ball & /*ball*/)
{
    return {PerkHolder::PitchedBall};
}

PerkHolder perkHolderOf(const BagBall & /*ball*/)
{
    return {PerkHolder::BagBall};
}

PerkHolder perkHolderOf(const Trick &trick)
{
    return {PerkHolder::Trick, trick.use, trick.lasts};
}

PerkHolder perkHolderOf(const Modifier & /*modifier*/)
{
    return {PerkHolder::Modifier};
}

std::vector<KeyMistake> mistakesIn(const Perk &perk, const PerkHolder &holder,
                                   const Content &content)
{
    return PerkValidator(perk, holder, content).read();
}

} // namespace hrd::app
