#pragma once

#include "app/input/PlayerInput.h"
#include "app/launcher/SoloLauncher.h"
#include "app/navigation/Navigator.h"
#include "app/navigation/Notices.h"
#include "app/soundtrack/Soundtrack.h"

#include <QtQml/qqml.h>

// Registers classes from other folders with QML, one struct for each.
namespace hrd::app {

struct InputForQml
{
    Q_GADGET
    QML_FOREIGN(hrd::app::PlayerInput)
    QML_NAMED_ELEMENT(PlayerInput)
    QML_UNCREATABLE("The window supplies it")
};

struct LauncherForQml
{
    Q_GADGET
    QML_FOREIGN(hrd::app::RoomLauncher)
    QML_NAMED_ELEMENT(RoomLauncher)
    QML_UNCREATABLE("The window supplies it")
};

struct SoloLauncherForQml
{
    Q_GADGET
    QML_FOREIGN(hrd::app::SoloLauncher)
    QML_NAMED_ELEMENT(SoloLauncher)
    QML_UNCREATABLE("The window supplies it")
};

struct NavigatorForQml
{
    Q_GADGET
    QML_FOREIGN(hrd::app::Navigator)
    QML_NAMED_ELEMENT(Navigator)
    QML_UNCREATABLE("The window supplies it")
};

struct NoticesForQml
{
    Q_GADGET
    QML_FOREIGN(hrd::app::Notices)
    QML_NAMED_ELEMENT(Notices)
    QML_UNCREATABLE("The window supplies it")
};

struct SoundtrackForQml
{
    Q_GADGET
    QML_FOREIGN(hrd::app::Soundtrack)
    QML_NAMED_ELEMENT(Soundtrack)
    QML_UNCREATABLE("The window supplies it")
};

} // namespace hrd::app
