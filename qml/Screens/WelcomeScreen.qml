pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// What a first start opens on.
FocusArea {
    id: root

    required property PracticeModel practice

    mainButton: learn

    onEscaped: practice.skipLesson()

    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Welcome")

    Art {
        x: 24
        y: 18
        width: 468
        height: 270
        name: "logo"
        transform: Entrance { fromX: -200 }
    }
    Panel {
        x: 44
        y: root.height - height - Theme.margin
        width: 620
        height: words.height + 2 * padding
        padding: 28
        transform: Entrance { fromY: 80 }

        Column {
            id: words

            width: parent.width
            spacing: 14

            Heading {
                width: parent.width
                size: 56
                text: qsTr("FIRST TIME AT THE PLATE?")
            }
            Body {
                width: parent.width
                bottomPadding: 10
                font.pixelSize: Theme.largeText
                wrapMode: Text.Wrap
                text: qsTr("Give the coach one minute, and hit your first home run. Keyboard, mouse or pad: use whichever you like.")
            }
            Row {
                x: 4
                spacing: 18

                Button {
                    id: learn

                    main: true
                    text: qsTr("TAKE THE LESSON")
                    symbol: "bat"
                    onTriggered: root.practice.startLesson()
                }
                Button {
                    anchors.verticalCenter: parent.verticalCenter
                    text: qsTr("SKIP")
                    onTriggered: root.practice.skipLesson()
                }
            }
        }
    }
}
