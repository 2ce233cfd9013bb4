pragma ComponentBehavior: Bound
import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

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
    onNoticeChanged: mainButton?.forceActiveFocus()
    onMainButtonChanged: mainButton?.forceActiveFocus()

    Row {
        x: root.innerWidth - width
        spacing: 16

        Button {
            id: close

            width: 170
            height: 50
            main: root.mainButton === close
            text: root.notice.action ? qsTr("NOT NOW") : qsTr("OK")
            onTriggered: root.notices.dismiss()
        }
        Button {
            id: act

            visible: text !== ""
            height: 50
            main: root.mainButton === act
            danger: root.notice.irreversible
            text: root.notice.action
            onTriggered: root.notices.accept()
        }
    }
}
