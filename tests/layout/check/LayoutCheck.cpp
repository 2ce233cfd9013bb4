#include "tests/layout/check/LayoutCheck.h"

#include <QColor>
#include <QQuickItem>

#include <algorithm>
#include <optional>
#include <vector>

namespace hrd::test {

namespace {

/// In the item's own units. It allows for rounding, and for boxes that are drawn touching.
constexpr double tolerance = 1.5;
/// The share of its height that a line leaves empty above its capitals and below its baseline.
constexpr double lineMargin = 0.2;

/// Text, a control, or a card that holds some of them.
struct Element
{
    const QQuickItem *item = nullptr;
    QString label;
    /// In the scene, less the tolerance and whatever is scrolled out of sight.
    QRectF area;
    const QQuickItem *layer = nullptr;
    bool isText = false;
    bool overhangs = false;
};

/// What an item inherits from those around it.
struct Surroundings
{
    /// The area of the innermost card, in the scene.
    QRectF bounds;
    /// What can be seen of the scrolling area, if it is in one.
    std::optional<QRectF> viewport;
    const QQuickItem *layer = nullptr;
    bool overhangs = false;
};

double number(const QQuickItem &item, const char *property)
{
    return item.property(property).toDouble();
}

bool isControl(const QQuickItem &item)
{
    return item.inherits("QQuickAbstractButton") || item.inherits("QQuickTextInput");
}

bool isCard(const QQuickItem &item)
{
    const bool isBox = item.inherits("QQuickRectangle") || item.property("slant").isValid();
    return isControl(item) || (isBox && item.property("color").value<QColor>().alpha() > 0);
}

QRectF shrunk(const QRectF &area, double margin)
{
    return area.adjusted(margin, margin, -margin, -margin);
}

/// The box around a text's glyphs, in its own coordinates.
QRectF inkOf(const QQuickItem &text)
{
    const QRectF room =
        QRectF(QPointF(), text.size())
            .adjusted(number(text, "leftPadding"), number(text, "topPadding"),
                      -number(text, "rightPadding"), -number(text, "bottomPadding"));
    const QSizeF size(number(text, "contentWidth"), number(text, "contentHeight"));
    const Qt::Alignment alignment(text.property("effectiveHorizontalAlignment").toInt()
                                  | text.property("verticalAlignment").toInt());
    const auto shareBefore = [&](Qt::AlignmentFlag middle, Qt::AlignmentFlag end) {
        return (alignment.testFlag(middle) ? 0.5 : 0) + (alignment.testFlag(end) ? 1 : 0);
    };
    const QPointF corner(
        room.left() + (room.width() - size.width()) * shareBefore(Qt::AlignHCenter, Qt::AlignRight),
        room.top()
            + (room.height() - size.height()) * shareBefore(Qt::AlignVCenter, Qt::AlignBottom));
    const double margin = lineMargin * size.height() / std::max(1.0, number(text, "lineCount"));
    return QRectF(corner, size).adjusted(0, margin, 0, -margin);
}

/// One pass over the items, which gathers the faults.
class LayoutWalk
{
public:
    explicit LayoutWalk(const QQuickItem &root)
        : m_window(root.mapRectToScene({QPointF(), root.size()}))
    {
        visit(root, {.bounds = m_window, .viewport = {}, .layer = &root});
        findOverlaps();
    }

    [[nodiscard]] const QStringList &faults() const { return m_faults; }

private:
    void visit(const QQuickItem &item, Surroundings around)
    {
        if (!item.isVisible() || item.opacity() == 0)
            return;
        if (item.property("floating").toBool())
            around = {.bounds = m_window, .viewport = {}, .layer = &item};
        if (item.property("overhangs").toBool()) {
            around.bounds = m_window;
            around.overhangs = true;
        }
        if (item.inherits("QQuickText")) {
            visitText(item, around);
            return;
        }

        const QRectF own(QPointF(), item.size());
        Surroundings inside = around;
        if (item.inherits("QQuickFlickable") && item.clip()) {
            inside.viewport = item.mapRectToScene(own);
            inside.bounds = item.mapRectToScene(
                own
                | QRectF(-number(item, "contentX"), -number(item, "contentY"),
                         number(item, "contentWidth"), number(item, "contentHeight")));
        } else if (isCard(item) || item.clip()) {
            inside.bounds = item.mapRectToScene(own);
        }
        const std::size_t first = m_elements.size();
        for (const QQuickItem *child : item.childItems())
            visit(*child, inside);

        if (isControl(item))
            add(item, QString("control \"%1\"").arg(item.property("text").toString()), own, around);
        else if (isCard(item) && m_elements.size() > first)
            add(item, "the card of " + m_elements.at(first).label, own, around);
    }

    void visitText(const QQuickItem &item, const Surroundings &around)
    {
        const QString text = item.property("text").toString();
        if (text.isEmpty())
            return;
        const QString label = '"' + text + '"';
        const QRectF ink = inkOf(item);
        if (item.property("truncated").toBool() && !item.property("mayElide").toBool())
            m_faults << label + " is cut short";
        else if (!shrunk(QRectF(QPointF(), item.size()), -tolerance).contains(ink))
            m_faults << label + " does not fit its space";
        add(item, label, ink, around);
        m_elements.back().isText = true;
    }

    void add(const QQuickItem &item, const QString &label, const QRectF &own,
             const Surroundings &around)
    {
        const QRectF area = item.mapRectToScene(shrunk(own, tolerance));
        if (!area.isEmpty() && !around.bounds.contains(area))
            m_faults << label
                            + (around.bounds == m_window ? " reaches out of the window"
                                                         : " reaches out of its card");
        m_elements.push_back({.item = &item,
                              .label = label,
                              .area = around.viewport ? area & *around.viewport : area,
                              .layer = around.layer,
                              .overhangs = around.overhangs});
    }

    static bool collide(const Element &one, const Element &other)
    {
        if (one.layer != other.layer || !one.area.intersects(other.area)
            || one.item->isAncestorOf(other.item) || other.item->isAncestorOf(one.item))
            return false;
        // What overhangs may cover the edge of a card, but never text.
        return one.overhangs == other.overhangs || (one.overhangs ? other : one).isText;
    }

    void findOverlaps()
    {
        // Cards come after their content, so this names the outermost pair, and only that.
        std::vector<std::pair<const QQuickItem *, const QQuickItem *>> named;
        const auto holds = [](const QQuickItem *outer, const QQuickItem *inner) {
            return outer == inner || outer->isAncestorOf(inner);
        };
        for (auto one = m_elements.rbegin(); one != m_elements.rend(); ++one) {
            for (auto other = one + 1; other != m_elements.rend(); ++other) {
                if (!collide(*one, *other) || std::ranges::any_of(named, [&](const auto &pair) {
                        return holds(pair.first, one->item) && holds(pair.second, other->item);
                    }))
                    continue;
                named.emplace_back(one->item, other->item);
                m_faults << other->label + " overlaps " + one->label;
            }
        }
    }

    QRectF m_window;
    std::vector<Element> m_elements;
    QStringList m_faults;
};

} // namespace

QStringList layoutFaults(const QQuickItem &root)
{
    return LayoutWalk(root).faults();
}

} // namespace hrd::test
