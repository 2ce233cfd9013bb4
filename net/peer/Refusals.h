#pragma once

#include <QtGlobal>

// What a room and an audience both turn peers away with. A room's fixed sentences cross the wire in
// English, and each client translates them.
namespace hrd::net::refusals {

inline constexpr auto banned = QT_TRANSLATE_NOOP("Room", "you are banned from this room");
inline constexpr auto full = QT_TRANSLATE_NOOP("Room", "the room is full");
inline constexpr auto unknownRoom = QT_TRANSLATE_NOOP("Room", "the room has not been heard from");
inline constexpr auto flood = "it sends too many messages";
inline constexpr auto badOpening = "it did not open with Hello and Join";

} // namespace hrd::net::refusals
