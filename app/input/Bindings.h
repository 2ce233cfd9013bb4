#pragma once

#include "app/input/InputAction.h"

#include <string>
#include <utility>
#include <vector>

namespace hrd::app {

/// One line of the settings file, in the words of inputActionNames and inputDeviceNames.
struct InputBinding
{
    std::string action;
    std::string device;
    int code = 0;
    bool operator==(const InputBinding &) const = default;
};

/// Which button does what. A button has at most one action; an action may have several buttons.
class Bindings
{
public:
    /// The defaults.
    Bindings();

    /// An action that `saved` does not name for a device gets those of its defaults that are free.
    /// Returns a sentence for each line that could not be used.
    std::vector<std::string> load(const std::vector<InputBinding> &saved);
    [[nodiscard]] std::vector<InputBinding> saved() const;

    /// Replaces the action's buttons on that device. An action that so loses its only button there
    /// gets one of the replaced ones in exchange.
    void rebind(InputAction action, InputButton button);

    [[nodiscard]] std::optional<InputAction> actionOf(InputButton button) const;
    [[nodiscard]] std::vector<InputButton> buttonsOf(InputAction action, InputDevice device) const;

    /// Esc and Start always pause, and the stick always places and aims.
    [[nodiscard]] static bool canBind(InputButton button);

private:
    std::vector<std::pair<InputAction, InputButton>> m_pairs;
};

} // namespace hrd::app
