#include "app/storage/ContentLoader.h"
#include "tests/content/Cards.h"
#include "tests/harness/Harness.h"

using namespace hrd::test;

/// Each card does what it says, and nothing else.
class TestCards : public QObject
{
    Q_OBJECT

private slots:
    void keepsItsPromise_data();
    void keepsItsPromise();
    void doesNothingUnpromisedOnAPlainHit();
    void everyCardAndPerkAndConditionHasAPromise();

private:
    const Content m_content = *loadContent();
};

namespace {

/// Calls `visit(id, perks)` for every card that can have perks.
void forEachCard(auto &content, auto visit)
{
    const auto visitAll = [&](auto &cards) {
        for (auto &card : cards)
            visit(card.id, card.perks);
    };
    visitAll(content.items);
    visitAll(content.batters);
    visitAll(content.parks);
    visitAll(content.pitchers);
    visitAll(content.balls);
    visitAll(content.bagBalls);
    visitAll(content.tricks);
    visitAll(content.works);
    visitAll(content.leagues);
    visitAll(content.twists);
    visitAll(content.challenges);
}

/// The card's promises. If none is for a plain hit, it also promises to do nothing on one.
std::vector<Promise> promisesOf(const std::string &id)
{
    std::vector<Promise> own;
    std::ranges::copy_if(promises(), std::back_inserter(own),
                         [&](const Promise &promise) { return promise.id == id; });
    if (std::ranges::count(own, Scene(), &Promise::scene) == 0)
        own.push_back({id, {}, ""});
    return own;
}

bool breaksAPromise(const Content &content, const std::string &id)
{
    return std::ranges::any_of(promisesOf(id), [&](const Promise &promise) {
        return effectOf(content, id, promise.scene) != promise.effect;
    });
}

} // namespace

void TestCards::keepsItsPromise_data()
{
    QTest::addColumn<int>("index");
    for (int index = 0; const Promise &promise : promises()) {
        QTest::addRow("%s #%d", promise.id.c_str(), index) << index;
        index += 1;
    }
}

void TestCards::keepsItsPromise()
{
    QFETCH(int, index);
    const Promise &promise = promises().at(std::size_t(index));

    QCOMPARE(effectOf(m_content, promise.id, promise.scene), promise.effect);
}

void TestCards::doesNothingUnpromisedOnAPlainHit()
{
    QStringList broken;
    forEachCard(m_content, [&](const std::string &id, const auto &) {
        if (breaksAPromise(m_content, id))
            broken.append(QString::fromStdString(id));
    });
    QCOMPARE(broken.join(", "), "");
}

// Takes away each perk, its conditions and its limit in turn, and expects some promise to notice.
void TestCards::everyCardAndPerkAndConditionHasAPromise()
{
    Content content = m_content;
    QStringList unwatched;
    forEachCard(content, [&](const std::string &id, std::vector<Perk> &perks) {
        const QString name = QString::fromStdString(id);
        if (std::ranges::count(promises(), id, &Promise::id) == 0)
            unwatched.append(name);
        const std::vector<Perk> whole = perks;
        for (std::size_t index = 0; index < whole.size(); ++index) {
            perks[index].when.clear();
            if (!whole[index].when.empty() && !breaksAPromise(content, id))
                unwatched.append(QString("%1.perks[%2].when").arg(name).arg(index));
            perks[index] = whole[index];
            perks[index].limit = 0;
            if (whole[index].limit > 0 && !breaksAPromise(content, id))
                unwatched.append(QString("%1.perks[%2].limit").arg(name).arg(index));
            perks.erase(perks.begin() + std::ptrdiff_t(index));
            if (!breaksAPromise(content, id))
                unwatched.append(QString("%1.perks[%2]").arg(name).arg(index));
            perks = whole;
        }
    });
    QCOMPARE(unwatched.join(", "), "");
}

HRD_SUITE(TestCards)
#include "TestCards.moc"
