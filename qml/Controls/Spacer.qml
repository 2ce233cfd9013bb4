import QtQuick
import QtQuick.Layouts

// Takes up the spare width in a row.
Item {
    Layout.fillWidth: true
}
