pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Derby.Controls
import Derby.Theme

// A control, and beside it a sentence on what it does.
LayoutRow {
    id: root

    property alias hint: sentence.text
    default property alias control: holder.data

    spacing: 18

    Layout.fillHeight: false
    Layout.minimumHeight: 52

    LayoutRow {
        id: holder

        Layout.fillWidth: false
        Layout.preferredWidth: 410
    }
    Paragraph {
        id: sentence

        color: Theme.muted
    }
}
