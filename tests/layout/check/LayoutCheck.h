#pragma once

#include <QStringList>

class QQuickItem;

namespace hrd::test {

/// Walks the visible items under `root`, and returns a sentence for each fault of layout:
/// - text that is elided, or larger than its own item;
/// - text, a control or a card that reaches out of a card around it, or out of `root`;
/// - two of those that overlap, unless one holds the other.
///
/// A card is a filled box or a control. A QML item opts out of a rule with a true property:
/// - `mayElide`: this text may end in an ellipsis;
/// - `overhangs`: this item straddles the edge of its card on purpose;
/// - `floating`: this item lies over the rest, so its content is compared only with itself.
///
/// The items must be polished, and their animations at rest.
[[nodiscard]] QStringList layoutFaults(const QQuickItem &root);

} // namespace hrd::test
