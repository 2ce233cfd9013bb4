#include "app/input/Bindings.h"

#include "app/input/PadButton.h"
#include "platform/desktop/Key.h"

#include <QCoreApplication>

#include <algorithm>
#include <bit>

namespace hrd::app {

namespace {

using platform::Key;

constexpr InputButton keyButton(Key key)
{
    return {InputDevice::Keyboard, int(key)};
}

constexpr auto defaultBindings = std::to_array<std::pair<InputAction, InputButton>>({
    {InputAction::Left, keyButton(Key::A)},
    {InputAction::Left, keyButton(Key::Left)},
    {InputAction::Right, keyButton(Key::D)},
    {InputAction::Right, keyButton(Key::Right)},
    {InputAction::AimUp, keyButton(Key::W)},
    {InputAction::AimUp, keyButton(Key::Up)},
    {InputAction::AimDown, keyButton(Key::S)},
    {InputAction::AimDown, keyButton(Key::Down)},
    {InputAction::Charge, keyButton(Key::Space)},
    {InputAction::Slap, keyButton(Key::F)},
    {InputAction::Slap, keyButton(Key::RightShift)},
    {InputAction::Cheer, keyButton(Key::C)},
    {InputAction::CallLeft, keyButton(Key::Digit1)},
    {InputAction::CallCentre, keyButton(Key::Digit2)},
    {InputAction::CallRight, keyButton(Key::Digit3)},
    {InputAction::CallTime, keyButton(Key::T)},
    {InputAction::Camera, keyButton(Key::V)},
    {InputAction::SwapPocket, keyButton(Key::Q)},
    {InputAction::Trick1, keyButton(Key::E)},
    {InputAction::Trick2, keyButton(Key::R)},
    {InputAction::Trick3, keyButton(Key::Z)},
    {InputAction::Trick4, keyButton(Key::X)},
    {InputAction::Cards, keyButton(Key::B)},

    {InputAction::Charge, {InputDevice::Mouse, Qt::LeftButton}},
    {InputAction::Slap, {InputDevice::Mouse, Qt::RightButton}},
    {InputAction::SwapPocket, {InputDevice::Mouse, Qt::MiddleButton}},
    {InputAction::Trick1, {InputDevice::Mouse, Qt::BackButton}},
    {InputAction::Trick2, {InputDevice::Mouse, Qt::ForwardButton}},

    {InputAction::Left, onPad(PadButton::DpadLeft)},
    {InputAction::Right, onPad(PadButton::DpadRight)},
    {InputAction::AimUp, onPad(PadButton::DpadUp)},
    {InputAction::AimDown, onPad(PadButton::DpadDown)},
    {InputAction::Charge, onPad(PadButton::A)},
    {InputAction::Slap, onPad(PadButton::X)},
    {InputAction::Cheer, onPad(PadButton::B)},
    {InputAction::CallLeft, onPad(PadButton::LeftShoulder)},
    {InputAction::CallCentre, onPad(PadButton::Y)},
    {InputAction::CallRight, onPad(PadButton::RightShoulder)},
    {InputAction::CallTime, onPad(PadButton::Back)},
    {InputAction::Camera, onPad(PadButton::RightTrigger)},
    {InputAction::SwapPocket, onPad(PadButton::LeftTrigger)},
    {InputAction::Trick1, onPad(PadButton::RightStickLeft)},
    {InputAction::Trick2, onPad(PadButton::RightStickRight)},
    {InputAction::Trick3, onPad(PadButton::RightStickUp)},
    {InputAction::Trick4, onPad(PadButton::RightStickDown)},
    {InputAction::Cards, onPad(PadButton::LeftStick)},
});

/// What an action may have if its default is taken: the letters, or the pad's buttons.
std::vector<InputButton> sparesOn(InputDevice device)
{
    std::vector<InputButton> spares;
    const auto add = [&](auto first, auto last) {
        for (int code = int(first); code <= int(last); ++code)
            spares.push_back({device, code});
    };
    if (device == InputDevice::Keyboard) {
        add(Key::Q, Key::P);
        add(Key::A, Key::L);
        add(Key::Z, Key::M);
    } else if (device == InputDevice::Pad) {
        add(PadButton::LeftStick, PadButton::RightStickDown);
        add(PadButton::A, PadButton::Back);
    }
    return spares;
}

std::string problemWith(const SavedBinding &line, const char *reason)
{
    return QCoreApplication::translate("Bindings", "The control %1 (%2, %3) was left out: %4.")
        .arg(QString::fromStdString(line.action), QString::fromStdString(line.device),
             QString::number(line.code), QCoreApplication::translate("Bindings", reason))
        .toStdString();
}

} // namespace

Bindings::Bindings()
    : m_pairs(defaultBindings.begin(), defaultBindings.end())
{
}

std::vector<std::string> Bindings::load(const std::vector<SavedBinding> &saved)
{
    m_pairs.clear();
    std::vector<std::string> problems;
    for (const SavedBinding &line : saved) {
        const auto action = inputActionNamed(line.action);
        const auto device = inputDeviceNamed(line.device);
        const char *reason = nullptr;
        if (!action)
            reason = QT_TRANSLATE_NOOP("Bindings", "there is no such action");
        else if (!device)
            reason = QT_TRANSLATE_NOOP("Bindings", "there is no such device");
        else if (!canBind({*device, line.code}))
            reason = QT_TRANSLATE_NOOP("Bindings", "that button cannot be given an action");
        else if (actionOf({*device, line.code}))
            reason = QT_TRANSLATE_NOOP("Bindings", "that button already has an action");
        else
            m_pairs.emplace_back(*action, InputButton{*device, line.code});
        if (reason)
            problems.push_back(problemWith(line, reason));
    }

    const Bindings named = *this;
    for (const auto &[action, button] : defaultBindings) {
        if (named.buttonsOf(action, button.device).empty() && !actionOf(button))
            m_pairs.emplace_back(action, button);
    }
    for (const auto &[action, button] : defaultBindings) {
        for (const InputButton spare : sparesOn(button.device)) {
            if (buttonsOf(action, button.device).empty() && !actionOf(spare))
                m_pairs.emplace_back(action, spare);
        }
    }
    return problems;
}

std::vector<SavedBinding> Bindings::saved() const
{
    std::vector<SavedBinding> lines;
    for (const auto &[action, button] : m_pairs) {
        lines.push_back({std::string(inputActionNames[std::size_t(action)]),
                         std::string(inputDeviceNames[std::size_t(button.device)]), button.code});
    }
    return lines;
}

void Bindings::rebind(InputAction action, InputButton button)
{
    const std::optional<InputAction> owner = actionOf(button);
    const std::vector<InputButton> replaced = buttonsOf(action, button.device);
    std::erase_if(m_pairs, [&](const auto &pair) {
        return pair.second == button
               || (pair.first == action && pair.second.device == button.device);
    });
    m_pairs.emplace_back(action, button);
    if (owner && buttonsOf(*owner, button.device).empty() && !replaced.empty())
        m_pairs.emplace_back(*owner, replaced.front());
}

std::optional<InputAction> Bindings::actionOf(InputButton button) const
{
    for (const auto &[action, bound] : m_pairs) {
        if (bound == button)
            return action;
    }
    return std::nullopt;
}

std::vector<InputButton> Bindings::buttonsOf(InputAction action, InputDevice device) const
{
    std::vector<InputButton> buttons;
    for (const auto &[bound, button] : m_pairs) {
        if (bound == action && button.device == device)
            buttons.push_back(button);
    }
    return buttons;
}

bool Bindings::canBind(InputButton button)
{
    switch (button.device) {
    case InputDevice::Keyboard:
        return button > keyButton(Key::Escape) && button.code < platform::keyCodeCount;
    case InputDevice::Mouse:
        return button.code > 0 && std::has_single_bit(unsigned(button.code));
    case InputDevice::Pad:
        return button.code >= 0 && button < onPad(PadButton::StickUp)
               && button != onPad(PadButton::Start) && button != onPad(PadButton::Guide);
    }
    return false;
}

} // namespace hrd::app
