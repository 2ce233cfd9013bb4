#pragma once

#include "app/player/PlayerStore.h"
#include "app/views/HintLines.h"

#include <QObject>

namespace hrd::app {

/// Shows one hint at a time, and each only once for a profile. A hint counts as shown once it has
/// been up for long enough to read.
class Hints : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("RoomModel holds it")
    /// Empty while none is up.
    Q_PROPERTY(QString line READ line NOTIFY lineChanged)

public:
    static constexpr Millis readingTime{3000};
    static constexpr Millis showingTime{8000};
    static constexpr Millis gap{2000};

    explicit Hints(PlayerStore &store);

    /// Sets the hints that matter now, the most pressing first. While `onlyOneIn` stays the same
    /// and is not empty, no second hint follows one that has been shown.
    void setDue(std::vector<Hint> due, const QString &onlyOneIn = {});
    /// Once a frame. While `isHeld` nothing shows, and a hint that was up goes on afterwards.
    void advance(Instant now, bool isHeld);

    [[nodiscard]] QString line() const { return m_line; }

signals:
    void lineChanged();

private:
    [[nodiscard]] bool wasShown(const std::string &name) const;
    void record(const std::string &name);

    PlayerStore &m_store;
    std::vector<Hint> m_due;
    /// The name of the hint that is up or held, and how long it has been up.
    std::string m_current;
    Millis m_upFor{};
    Millis m_gapLeft{};
    Instant m_lastFrame{};
    QString m_place;
    QString m_lastPlaceUsed;
    QString m_line;
};

} // namespace hrd::app
