#include "tests/content/Scene.h"

#include "net/protocol/StateLayouts.h"
#include "tests/content/Account.h"

#include <QStringList>

namespace hrd::test {

namespace {

/// Words what differs between a scene with a card and without it.
class Differences
{
public:
    Differences(const Content &content, std::string id, const Scene &scene)
        : m_id(std::move(id))
        , m_with(accountOf(content, m_id, scene, true))
        , m_without(accountOf(content, m_id, scene, false))
        , m_batMph(scene.slap ? content.tuning.swing.slapBatMph : content.tuning.swing.batMph)
        , m_usesBefore(scene.uses)
    {
    }

    [[nodiscard]] QString text() &&
    {
        gain("pool", m_with.pool, m_without.pool);
        gain("slots", m_with.itemSlots, m_without.itemSlots);
        gain("hand", m_with.trickSlots, m_without.trickSlots);
        value("outs", m_with.turn.outs, m_without.turn.outs);
        gain("bucket", m_with.turn.bucket, m_without.turn.bucket);
        word("refused", m_with.refused);
        compareTrick();
        compareCards("", m_with.errand, m_without.errand);
        if (m_with.pitch) {
            compareFields(m_with.played.before.field, m_without.played.before.field);
            comparePitches(*m_with.pitch, m_without.pitch.value());
            compareHits(m_with.result, m_without.result);
            compareScores(m_with.play, m_without.play);
            compareCount(m_with.play, m_with.played.before);
            compareCards("", m_with.played, m_without.played);
            word("wastes a use", m_lines.isEmpty() && !m_with.play.stacks.empty()
                                     && m_with.play.stacks.front().uses > m_usesBefore);
        }
        compareShops(m_with.shop, m_without.shop);
        return m_lines.join(", ");
    }

private:
    void word(const QString &text, bool holds = true)
    {
        if (holds)
            m_lines.append(text);
    }

    void value(const QString &name, double with, double without)
    {
        word(QString("%1 %2").arg(name).arg(with), with != without);
    }

    void gain(const QString &name, double with, double without, const char *unit = "")
    {
        const long more = std::lround(with - without);
        word(name + QString::asprintf(" %+ld%s", more, unit), more != 0);
    }

    void percent(const char *name, double with, double without)
    {
        gain(name, 100 * with / without, 100, "%");
    }

    void list(const QString &name, const std::vector<std::string> &with,
              const std::vector<std::string> &without)
    {
        QStringList ids;
        for (const std::string &id : with)
            ids.append(id.starts_with("item") ? "item" : id == m_id ? "itself" : id.c_str());
        word(name + ' ' + ids.join(' '), with != without);
    }

    static int coinsFrom(const CardChange &change)
    {
        const Player *before = change.before.player(sceneBatter);
        return before ? change.after.player(sceneBatter)->coins - before->coins : 0;
    }

    void compareItem(const QString &prefix, const OwnedItem &after, const OwnedItem &before)
    {
        const QString name = prefix + (after.id == m_id ? "" : (after.id + ' ').c_str());
        value(name + "stacks", after.stacks, before.stacks);
        gain(name + "worth", after.sellPrice, before.sellPrice);
        word(name + "engraved", after.engraved != before.engraved);
    }

    void compareCards(const QString &prefix, const CardChange &with, const CardChange &without)
    {
        gain(prefix.isEmpty() ? "coins" : "pay", coinsFrom(with), coinsFrom(without));
        for (const Player &after : with.after.players) {
            const Player &before = *with.before.player(after.seat.id);
            if (after.bat.id == before.bat.id)
                compareItem(prefix, after.bat, before.bat);
            for (const OwnedItem &item : after.items) {
                const auto was = std::ranges::find(before.items, item.id, &OwnedItem::id);
                if (was != before.items.end())
                    compareItem(prefix, item, *was);
            }
            for (int place = 0; place < std::ssize(after.bag.balls); ++place) {
                if (after.bag.at(place).id == m_id)
                    value(prefix + "stacks", after.bag.at(place).stacks,
                          before.bag.at(place).stacks);
            }
        }
        list(prefix + "loses", with.kit.lost, without.kit.lost);
        list(prefix + "gains", with.kit.gained, without.kit.gained);
    }

    void compareTrick()
    {
        const RunState &before = m_with.trick.before;
        const RunState &after = m_with.trick.after;
        const Player *batter = after.player(sceneBatter);
        if (!batter)
            return;
        for (const TrickInPlay &trick : batter->hand.inPlay)
            word(QString("for the ") + nameOf(trick.lasts));
        gain("bucket", after.bucket, before.bucket);
        value("on base", after.runners, before.runners);
        value("strikes now", after.strikes, before.strikes);
        gain("outs left", after.outsLeft, before.outsLeft);
        word("last ball next", batter->bag.upcoming() == before.player(sceneBatter)->bag.last);
        compareCards("", m_with.trick, {});
    }

    void compareFields(const FieldState &with, const FieldState &without)
    {
        gain("wall", with.wall.backFt, without.wall.backFt);
        gain("left wall", with.wall.leftFt, without.wall.leftFt);
        gain("right wall", with.wall.rightFt, without.wall.rightFt);
        gain("wall height", with.wall.upFt, without.wall.upFt);
        value("roof", with.roofFt, without.roofFt);
        for (const Lane lane : with.closed)
            word(QString("no ") + nameOf(lane));
        value("rob", with.robFt, without.robFt);
        value("mark", with.markFt, without.markFt);
        value("targets", with.targetWidth.value(), without.targetWidth.value());
        word("switched", with.switched);
        list("off", with.off, without.off);
    }

    void comparePitches(const Pitch &with, const Pitch &without)
    {
        percent("time", double(with.travel.count()), double(without.travel.count()));
        percent("window", double(with.leeway.chargeWindow.count()),
                double(without.leeway.chargeWindow.count()));
        // Of the zones, only the perfect one has room to grow threefold.
        const bool isFull = with.leeway.niceZone.raw == 1000;
        percent("zone", (isFull ? with.leeway.perfectZone : with.leeway.niceZone).raw,
                (isFull ? without.leeway.perfectZone : without.leeway.niceZone).raw);
        gain("decoys", double(with.decoys.size()), double(without.decoys.size()));
        word("overcharge", with.leeway.overcharge.raw > 0);
        word("no ring", with.noRing);
        word("fades", with.fades);
        word("grooved", with.spot != without.spot && with.spot == PlateSpot());
    }

    void compareHits(const AtBatResult &with, const AtBatResult &without)
    {
        if (!with.exitSpeedMph || !without.exitSpeedMph)
            return;
        // Exit speed + pitch speed = (1 + q) × (pitch speed + bat speed), and q is the same in
        // both.
        const double pitchMph = m_with.pitch->speedMph;
        const auto closingMph = [pitchMph](const AtBatResult &result) {
            return result.exitSpeedMph.value_or(Hundredths()).value() + pitchMph;
        };
        // A part that has taken the ball's place is slower than the ball was.
        if (with.directionDeg == without.directionDeg || with.fragments.empty())
            percent("bat",
                    closingMph(with) / closingMph(without) * (pitchMph + m_batMph) - pitchMph,
                    m_batMph);
        gain("launch", with.launchAngleDeg.value_or(Hundredths()).value(),
             without.launchAngleDeg.value_or(Hundredths()).value());
        value("gravity", with.gravityScale.value(), without.gravityScale.value());
        gain("curve", with.curveAccel.value(), without.curveAccel.value());
        value("parts", double(with.fragments.size() + 1), 1);
    }

    void compareScores(const PlayFeed &with, const PlayFeed &without)
    {
        const auto total = [](const PlayFeed &play) {
            return play.tally.empty() ? TallyStep{.feet = play.distanceFt, .mult = {100}}
                                      : play.tally.back();
        };
        const auto otherPoints = [&](const PlayFeed &play) {
            const bool homeRun = play.outcome == Outcome::HomeRun;
            return double(play.points
                          - (homeRun ? total(play).feet * total(play).mult.raw / 100 : 0));
        };
        word(nameOf(with.verdict), with.verdict != without.verdict);
        if (with.outcome == Outcome::HomeRun) {
            // "parts" stands for the feet of the parts.
            int flownFt = with.distanceFt;
            for (const Fragment &part : m_with.result.fragments)
                flownFt += part.verdict == Verdict::HomeRun ? part.distanceFt : 0;
            gain("feet", total(with).feet - flownFt, total(without).feet - without.distanceFt);
            value("mult", total(with).mult.value(), total(without).mult.value());
        }
        gain("points", otherPoints(with), otherPoints(without));
    }

    /// Against what that outcome does to the count by itself.
    void compareCount(const PlayFeed &play, const RunState &before)
    {
        const Outcome outcome = play.outcome;
        value("runners", play.runners,
              outcome == Outcome::HomeRun ? 0 : before.runners + int(outcome == Outcome::Single));
        if (play.turnOver == TurnReason::Passed) {
            word("passes");
        } else if (play.out) {
            word("bucket empty", outcome != Outcome::Out && before.bucket > 1);
        } else {
            gain("balls", play.bucket, before.bucket - 1);
            value("strikes", play.strikes,
                  outcome == Outcome::Strike    ? before.strikes + 1
                  : outcome == Outcome::NoPitch ? before.strikes
                                                : 0);
        }
        gain("outs left", play.outsLeft + int(play.out && !play.secondLife), before.outsLeft);

        const RunState &after = m_with.played.after;
        word("again", after.player(sceneBatter)->bag.upcoming()
                          == before.player(sceneBatter)->bag.upcoming());
        for (std::size_t index = before.memory.planted.size(); index < after.memory.planted.size();
             ++index)
            value("plants", after.memory.planted[index].addMult.value(), -1);
    }

    void compareShops(const ShopOpen &with, const ShopOpen &without)
    {
        compareCards("then ", m_with.paid, m_without.paid);
        gain("offers", double(with.stall.offers.size()), double(without.stall.offers.size()));
        gain("price", with.stall.offers.at(0).price, scenePrice);
        value("reroll", with.stall.rerollPrice, without.stall.rerollPrice);
    }

    std::string m_id;
    Account m_with;
    Account m_without;
    double m_batMph;
    int m_usesBefore;
    QStringList m_lines;
};

} // namespace

QString effectOf(const Content &content, const std::string &id, const Scene &scene)
{
    return Differences(content, id, scene).text();
}

} // namespace hrd::test
