pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// A daily run's first try, as the lines that COPY puts on the clipboard.
Panel {
    id: root

    property string lines

    signal copyWanted(lines: string)

    title: qsTr("TELL YOUR FRIENDS")
    accent: Theme.good

    LayoutRow {
        spacing: 16

        Paragraph { text: root.lines }
        CopyButton {
            value: root.lines
            label: qsTr("COPY")
            onCopyWanted: value => root.copyWanted(value)

            Layout.rightMargin: 6
        }
    }
}
