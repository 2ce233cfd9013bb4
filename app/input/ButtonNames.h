#pragma once

#include "app/input/InputAction.h"

#include <QCoreApplication>
#include <QString>

#include <array>

namespace hrd::app {

/// What is printed on each button, for prompts.
class ButtonNames
{
    Q_DECLARE_TR_FUNCTIONS(ButtonNames)

public:
    /// Reads the keyboard layout that is in use now.
    ButtonNames();

    [[nodiscard]] QString of(InputButton button) const;
    bool operator==(const ButtonNames &) const = default;

private:
    [[nodiscard]] QString ofKey(int keyCode) const;
    [[nodiscard]] static QString ofMouseButton(int code);
    [[nodiscard]] static QString ofPadButton(int code);

    /// What each X key code means with no modifier held.
    std::array<std::uint32_t, 256> m_keysyms{};
};

} // namespace hrd::app
