#pragma once

#include "app/Namespace.h"
#include "app/storage/Translation.h"
#include "game/run/Commands.h"
#include "game/run/RoomState.h"

#include <QCoreApplication>
#include <QStringList>

namespace hrd::app {

[[nodiscard]] inline QString text(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

/// What players call the things that the rules name with an enum.
struct Words
{
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    [[nodiscard]] static QString of(Difficulty difficulty);
    [[nodiscard]] static QString of(Rarity rarity);
    [[nodiscard]] static QString of(PitchKind kind);
    [[nodiscard]] static QString of(Zone zone);
    [[nodiscard]] static QString of(Verdict verdict);
    [[nodiscard]] static QString of(Lane lane);
    /// Empty for a deal that would go through.
    [[nodiscard]] static QString of(Refusal refusal);

    /// With grouped digits, or from a million on as 1.23M.
    [[nodiscard]] static QString number(Points value);
    /// With up to two decimals, or from a million on as 1.23M.
    [[nodiscard]] static QString mult(double value);
    /// "Alex", "Alex & Sam" or "Alex, Sam & Kim". Those who have no seat are left out.
    /// The `reader` is named first, as "you".
    [[nodiscard]] static QString names(const RoomState &room, const std::vector<PlayerId> &players,
                                       PlayerId reader = nobody);
};

} // namespace hrd::app
