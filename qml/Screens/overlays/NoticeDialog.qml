pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Models
import Derby.Theme

// A message that the player must acknowledge, with an optional action.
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

    LayoutRow {
        spacing: 16

        Layout.alignment: Qt.AlignRight

        Button {
            id: close

            baseWidth: 170
            implicitHeight: 50
            main: root.mainButton === close
            text: root.notice.action ? qsTr("NOT NOW") : qsTr("OK")
            onTriggered: root.notices.dismiss()
        }
        Button {
            id: act

            visible: text !== ""
            implicitHeight: 50
            main: root.mainButton === act
            danger: root.notice.irreversible
            text: root.notice.action
            onTriggered: root.notices.accept()
        }
    }
}
