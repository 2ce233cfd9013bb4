#pragma once

#include "app/coach/LagEstimate.h"
#include "app/input/PlayerInput.h"
#include "app/models/SettingsModel.h"
#include "app/views/View.h"

namespace hrd::app {

/// The state of a lag measurement, and its result.
struct CalibrationView
{
    HRD_VIEW(CalibrationView, calibrationView)
    HRD_FIELD(bool, running)
    /// A measurement has finished.
    HRD_FIELD(bool, finished)
    /// Why that measurement set no lag; empty if it did.
    HRD_FIELD(QString, problem)
    HRD_FIELD(int, lagMs)
    HRD_FIELD(int, spreadMs)
    HRD_FIELD(int, counted)
    /// How far each press of that measurement was from its beat.
    HRD_FIELD(QVariantList, pressesMs)
};

/// Measures how late a player's presses come after what they see. The beat uses the same clock as a
/// pitch, and a press counts at its own timestamp as a swing does, so this finds the lag of a
/// swing.
class CalibrationModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    Q_PROPERTY(hrd::app::CalibrationView view READ view NOTIFY viewChanged)
    /// The time, in beats. Those that count fall on 0 to `beats` − 1, after `warmUps` that do not.
    Q_PROPERTY(double beat MEMBER m_beat NOTIFY beatChanged)
    Q_PROPERTY(int beats READ beats CONSTANT)
    Q_PROPERTY(int warmUps READ warmUps CONSTANT)

public:
    static constexpr Metronome metronome{Millis(750), 16};
    /// From start() to the first beat that counts.
    static constexpr Millis leadIn = 5 * metronome.period;

    CalibrationModel(PlayerInput &input, SettingsModel &settings);

    /// Once a frame.
    void advance();

    [[nodiscard]] CalibrationView view() const { return m_view; }
    [[nodiscard]] static int beats() { return metronome.beats; }
    [[nodiscard]] static int warmUps() { return 3; }

    Q_INVOKABLE void start();
    /// Cancels the measurement, and leaves the lag as it is.
    Q_INVOKABLE void stop();

signals:
    void viewChanged();
    void beatChanged();
    void tapped();

private:
    void press(InputTime at);
    void finish();
    [[nodiscard]] Millis sinceFirstBeat(InputTime time) const;

    PlayerInput &m_input;
    SettingsModel &m_settings;
    CalibrationView m_view;
    double m_beat = 0;
    InputTime m_firstBeat;
    std::vector<Millis> m_presses;
};

} // namespace hrd::app
