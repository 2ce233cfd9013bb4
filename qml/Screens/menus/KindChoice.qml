pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls

// A button for each kind of run.
LayoutRow {
    id: root

    /// 0 is an ordinary run, 1 the daily run and 2 a challenge.
    property int kind: 0
    property bool hasChallenges: true
    property int buttonHeight: 44

    signal picked(kind: int)

    spacing: 8

    Repeater {
        model: Array.of(qsTr("CLASSIC"), qsTr("DAILY"), qsTr("CHALLENGE")).slice(0, root.hasChallenges ? 3 : 2)

        Button {
            required property int index
            required property string modelData

            implicitHeight: root.buttonHeight
            text: modelData
            chosen: index === root.kind
            onTriggered: root.picked(index)
        }
    }
}
