#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace hrd::test {

/// Whether `newer` has every value that `older` has. It may have gained keys, and a later
/// formatVersion.
inline bool holdsAllOf(const QJsonValue &newer, const QJsonValue &older)
{
    if (older.isArray()) {
        const QJsonArray ours = newer.toArray();
        const QJsonArray theirs = older.toArray();
        return std::equal(ours.begin(), ours.end(), theirs.begin(), theirs.end(), holdsAllOf);
    }
    if (!older.isObject())
        return newer == older;
    return std::ranges::all_of(older.toObject().keys(), [&](const QString &key) {
        return key == "formatVersion" || holdsAllOf(newer[key], older[key]);
    });
}

} // namespace hrd::test
