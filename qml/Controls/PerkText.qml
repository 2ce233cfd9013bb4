import QtQuick
import Derby.Theme

// What an item, a batter, a pitcher or a park does, with its numbers highlighted.
Paragraph {
    property string words
    readonly property color highlight: Theme.gold

    text: words.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\n/g, "<br>").replace(/\bx(?=\d)/g, "×").replace(/[+×]?\d+([.,]\d+)?%?/g, `<font color="${highlight}"><b>$&</b></font>`)
    textFormat: Text.StyledText

    Accessible.name: words
}
