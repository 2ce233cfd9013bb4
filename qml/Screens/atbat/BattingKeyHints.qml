pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What to press, on the device last used.
Rectangle {
    id: root

    required property PlayerInput input
    required property SettingsModel settings
    readonly property var keys: input.prompts

    function pair(one: string, other: string): string {
        return one === other ? one : `${one} ${other}`;
    }

    implicitWidth: column.implicitWidth + 24
    implicitHeight: column.implicitHeight + 20
    radius: Theme.radius
    color: Theme.night

    LayoutColumn {
        id: column

        anchors.centerIn: parent
        width: root.width - 24
        spacing: 5

        Line {
            key: root.pair(root.keys.left, root.keys.right)
            text: qsTr("LINE UP WITH THE BALL")
        }
        Line {
            key: root.keys.charge
            text: root.settings.chargeToggle ? qsTr("CHARGE, AGAIN TO SWING") : qsTr("HOLD, LET GO TO SWING")
        }
        Line {
            key: root.keys.slap
            text: qsTr("SLAP A SINGLE")
        }
        Line {
            key: root.pair(root.keys.aimUp, root.keys.aimDown)
            text: qsTr("AIM HIGH OR LOW")
        }
        Line {
            key: root.keys.cards
            text: qsTr("READ THE CARDS")
        }
    }

    component Line: KeyHint {
        keySize: Math.min(Theme.smallText - 1, 14)
        keyWidth: 4.2 * keySize
    }
}
