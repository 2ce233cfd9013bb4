import QtQuick
import Derby.Controls
import Derby.Models
import Derby.Theme

// The name, ASSIST and pad of a player who shares this window.
LayoutColumn {
    id: root

    required property CouchModel couch
    required property couchCard seat

    spacing: 14

    Field {
        placeholderText: qsTr("Their name")
        font.pixelSize: Math.max(10, Math.floor(Theme.bodyText * Math.min(1, (width - 36) / Math.max(1, natural.advanceWidth))))

        // Saved on each edit, because clicking a button does not take the focus from this field.
        onTextEdited: root.couch.rename(root.seat.number, text)
        onEditingFinished: text = root.seat.name
        Component.onCompleted: text = root.seat.name

        TextMetrics {
            id: natural

            text: root.seat.name
            font.family: Theme.textFont
            font.weight: Font.Medium
            font.pixelSize: Theme.bodyText
        }
    }
    LayoutRow {
        spacing: 14

        Toggle {
            implicitWidth: 100
            text: qsTr("ASSIST")
            on: root.seat.assist
            onTriggered: root.couch.setAssist(root.seat.number, !on)
        }
        Toggle {
            implicitWidth: 100
            text: qsTr("OWN PAD")
            on: root.seat.hasPad || root.seat.awaitsPad
            onTriggered: root.couch.setOwnPad(root.seat.number, !on)
        }
    }
    Paragraph {
        visible: root.seat.awaitsPad
        color: Theme.muted
        text: qsTr("Plug a pad in, or press Y on a spare one.")
    }
}
