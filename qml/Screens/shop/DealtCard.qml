pragma ComponentBehavior: Bound
import QtQuick
import Derby.Theme

// Moves its children as a card: dealt face down and turned over, then lifted and tilted. It is only
// the picture of a control, which keeps its place and takes input all the while.
Item {
    id: root

    default property alias content: front.data
    /// Where it is dealt from, and how many cards go before it.
    property Item dealer: null
    property int order: 0
    property bool lifted: false
    /// Where it should tilt to, from -1 to 1 each way.
    property point toward
    property real leanX: Theme.calm ? 0 : toward.x
    property real leanY: Theme.calm ? 0 : toward.y
    property real lift: lifted && !Theme.calm ? 1 : 0
    /// From 0 in the dealer's hand to 1 face up.
    property real dealt: 1
    property real wobble: 0
    readonly property real away: Math.pow(1 - Math.min(1, dealt / 0.62), 2.4)
    readonly property real turned: Math.max(0, (dealt - 0.5) / 0.5)
    readonly property point hand: dealer && away > 0 ? dealer.mapToItem(parent, dealer.width / 2 - width / 2, 0.75 * dealer.height - height / 2) : Qt.point(0, 0)
    readonly property bool floating: dealt < 1 || lift > 0 || wobble !== 0

    /// Its front has come into view.
    signal shown

    function deal(): void {
        waiting.stop();
        dealing.stop();
        dealt = Theme.calm ? 1 : 0;
        if (Theme.calm)
            shown();
        else
            waiting.start();
    }

    function shake(): void {
        if (!Theme.calm)
            shaking.restart();
    }

    objectName: "dealtCard"
    x: hand.x * away + 7 * Math.sin(4 * Math.PI * wobble) * wobble
    y: hand.y * away - 7 * lift - 14 * Math.sin(Math.PI * turned)
    width: parent.width
    height: parent.height
    scale: dealt === 0 ? 0 : 1 - 0.85 * away + 0.035 * lift + 0.06 * Math.sin(Math.PI * turned)
    rotation: 50 * away
    transform: [
        Rotation {
            origin: Qt.vector3d(root.width / 2, root.height / 2, 0)
            axis: Qt.vector3d(0, 1, 0)
            angle: 17 * root.leanX + 180 * (root.turned < 0.5 ? root.turned : root.turned - 1)
        },
        Rotation {
            origin: Qt.vector3d(root.width / 2, root.height / 2, 0)
            axis: Qt.vector3d(1, 0, 0)
            angle: -11 * root.leanY
        }
    ]

    Behavior on leanX { Spring {} }
    Behavior on leanY { Spring {} }
    Behavior on lift { Spring {} }

    Item {
        id: front

        anchors.fill: parent
        scale: back.visible ? 0 : 1
    }
    Image {
        id: back

        visible: root.turned < 0.5
        anchors.fill: parent
        sourceSize.width: 200 * Theme.unit
        sourceSize.height: 300 * Theme.unit
        source: Theme.art("frames/back", {})
    }
    // Not ScriptActions in one sequence: those still run, and warn, once the screen has closed.
    PauseAnimation {
        id: waiting

        duration: Math.max(1, 75 * root.order)
        onFinished: {
            Feedback.cardDealt(root.order);
            dealing.start();
        }
    }
    NumberAnimation {
        id: dealing

        target: root
        property: "dealt"
        from: 0
        to: 1
        duration: 400
        onFinished: root.shown()
    }
    NumberAnimation {
        id: shaking

        target: root
        property: "wobble"
        from: 1
        to: 0
        duration: 340
    }

    component Spring: NumberAnimation {
        duration: 180
        easing.type: Easing.OutBack
    }
}
