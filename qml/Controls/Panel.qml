import QtQuick
import QtQuick.Layouts
import Derby.Theme

// A card with an optional title. Its children are laid out in a column, from the top.
Rectangle {
    id: root

    property string title
    /// Small text at the right of the title.
    property string note
    property alias noteMayElide: noteLabel.mayElide
    property color accent: Theme.gold
    property int padding: 14
    default property alias content: body.data
    property alias spacing: body.spacing
    /// The space above the content, which holds the title.
    property int contentTop: title ? 44 : padding

    implicitWidth: 400
    implicitHeight: contentTop + frame.implicitHeight + padding
    color: Theme.panel
    radius: Theme.radius
    border.color: Theme.raised

    Layout.fillWidth: true

    Accessible.role: Accessible.Grouping
    Accessible.name: title

    LayoutRow {
        visible: root.title !== ""
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.top: parent.top
        anchors.margins: root.padding
        anchors.topMargin: 10
        spacing: 8

        SlantedBox {
            implicitWidth: 6
            implicitHeight: 18
            radius: 1
            color: root.accent

            Layout.leftMargin: 2
        }
        Heading {
            size: 23
            text: root.title
        }
        Caption {
            id: noteLabel

            visible: text !== ""
            horizontalAlignment: Text.AlignRight
            text: root.note
        }
    }
    // Keeps content that cannot stretch at the top.
    LayoutColumn {
        id: frame

        anchors.fill: parent
        anchors.margins: root.padding
        anchors.topMargin: root.contentTop

        LayoutColumn {
            id: body

            spacing: 10

            Layout.alignment: Qt.AlignTop
        }
    }
}
