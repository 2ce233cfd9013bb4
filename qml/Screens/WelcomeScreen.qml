pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// Offers the lesson, the first time that the game is started.
FocusArea {
    id: root

    required property PracticeModel practice

    mainButton: learn

    onEscaped: practice.skipLesson()

    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("Welcome")

    SvgImage {
        anchors.left: parent.left
        anchors.top: parent.top
        anchors.leftMargin: 24
        anchors.topMargin: 18
        width: height * 26 / 15
        height: Theme.upright ? 320 : 270
        name: "logo"
        transform: SlideIn { fromX: -200 }
    }
    Panel {
        anchors.left: parent.left
        anchors.bottom: parent.bottom
        anchors.leftMargin: 44
        anchors.bottomMargin: Theme.margin
        width: Theme.upright ? root.width - 88 : 460 + 160 * Theme.textScale
        padding: 28
        spacing: 14
        transform: SlideIn { fromY: 80 }

        Heading {
            size: 56
            text: qsTr("FIRST TIME AT THE PLATE?")
        }
        Paragraph {
            bottomPadding: 10
            font.pixelSize: Theme.largeText
            text: qsTr("Give the coach two minutes, and hit your first home run. Keyboard, mouse or pad: use whichever you like.")
        }
        LayoutRow {
            spacing: 18

            Layout.leftMargin: 4

            Button {
                id: learn

                main: true
                text: qsTr("TAKE THE LESSON")
                symbol: "bat"
                onTriggered: root.practice.startLesson()
            }
            Button {
                text: qsTr("SKIP")
                onTriggered: root.practice.skipLesson()
            }
        }
    }
}
