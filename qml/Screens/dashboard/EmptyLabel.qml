pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// Fills a dashboard panel that has nothing to show yet.
ChartLabel {
    horizontalAlignment: Text.AlignHCenter

    Layout.fillHeight: true
}
