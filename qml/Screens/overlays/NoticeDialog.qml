pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A message that the player must acknowledge, with up to two actions.
Dialog {
    id: root

    required property Notices notices
    readonly property noticeView notice: notices.current

    title: notice.title
    text: notice.text
    accent: notice.action && !notice.irreversible ? Theme.gold : Theme.bad
    cardWidth: 600
    mainButton: notice.action && !notice.irreversible ? act : close

    onEscaped: notices.dismiss()
    // A notice that follows another starts on its own main button.
    onNoticeChanged: if (notice.title) mainButton?.forceActiveFocus()
    onMainButtonChanged: if (notice.title) mainButton?.forceActiveFocus()

    // Three buttons do not fit side by side, so they are stacked.
    LayoutGrid {
        columnSpacing: 16
        rowSpacing: 14

        Layout.alignment: Qt.AlignRight

        Button {
            id: close

            stretch: other.visible
            baseWidth: 170
            implicitHeight: 50
            main: root.mainButton === close
            text: root.notice.action ? qsTr("NOT NOW") : qsTr("OK")
            onTriggered: root.notices.dismiss()

            Layout.row: other.visible ? 2 : 0
            Layout.column: 0
        }
        Button {
            id: act

            visible: text !== ""
            stretch: other.visible
            implicitHeight: 50
            main: root.mainButton === act
            danger: root.notice.irreversible
            text: root.notice.action
            onTriggered: root.notices.accept()

            Layout.row: 0
            Layout.column: other.visible ? 0 : 1
        }
        Button {
            id: other

            visible: text !== ""
            stretch: true
            implicitHeight: 50
            danger: true
            text: root.notice.alternative
            onTriggered: root.notices.acceptAlternative()

            Layout.row: 1
            Layout.column: 0
        }
    }
}
