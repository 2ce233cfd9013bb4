#pragma once

#include "app/input/InputAction.h"
#include "app/storage/SavedBinding.h"

#include <string>
#include <utility>
#include <vector>

namespace hrd::app {

/// Which button does what. A button has at most one action; an action may have several buttons.
class Bindings
{
public:
    /// The defaults.
    Bindings();

    /// If `saved` has no binding for an action on a device, the action gets its default buttons,
    /// except those already taken; if that leaves it none, it gets a free key or pad button.
    /// Returns a sentence for each line that could not be used.
    std::vector<std::string> load(const std::vector<SavedBinding> &saved);
    [[nodiscard]] std::vector<SavedBinding> saved() const;

    /// Replaces the action's buttons on that device. If the button was another action's only one
    /// there, that action gets one of the replaced buttons in exchange.
    void rebind(InputAction action, InputButton button);

    [[nodiscard]] std::optional<InputAction> actionOf(InputButton button) const;
    [[nodiscard]] std::vector<InputButton> buttonsOf(InputAction action, InputDevice device) const;

    /// Esc and Start always pause, and the left stick always places and aims.
    [[nodiscard]] static bool canBind(InputButton button);

private:
    std::vector<std::pair<InputAction, InputButton>> m_pairs;
};

} // namespace hrd::app
