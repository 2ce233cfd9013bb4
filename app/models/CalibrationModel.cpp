#include "app/models/CalibrationModel.h"

namespace hrd::app {

CalibrationModel::CalibrationModel(PlayerInput &input, SettingsModel &settings)
    : m_input(input)
    , m_settings(settings)
{
    connect(&input, &PlayerInput::anyButtonPressed, this, &CalibrationModel::press);
    connect(&input, &PlayerInput::focusLost, this, [this] {
        if (m_view.running)
            stop();
    });
}

void CalibrationModel::start()
{
    m_firstBeat = m_input.now() + leadIn;
    m_presses.clear();
    publish(this, m_view, {.running = true}, &CalibrationModel::viewChanged);
    advance();
}

void CalibrationModel::stop()
{
    publish(this, m_view, {}, &CalibrationModel::viewChanged);
}

void CalibrationModel::advance()
{
    if (!m_view.running)
        return;
    publish(this, m_beat, toSeconds(sinceFirstBeat(m_input.now())) / toSeconds(metronome.period),
            &CalibrationModel::beatChanged);
    // One tap too many, out of habit, must not land on a button.
    if (m_beat > metronome.beats + 0.6)
        finish();
}

void CalibrationModel::press(InputTime at)
{
    if (!m_view.running)
        return;
    const Millis press = sinceFirstBeat(at);
    if (const Millis shifted = press + metronome.period / 2;
        shifted > Millis(0) && shifted < metronome.beats * metronome.period)
        m_presses.push_back(press);
    emit tapped();
}

void CalibrationModel::finish()
{
    const std::optional<LagEstimate> estimate = estimateLag(metronome, m_presses);
    const LagEstimate found = estimate.value_or(LagEstimate());
    CalibrationView view{.finished = true,
                         .lagMs = int(found.lag.count()),
                         .spreadMs = int(found.spread.count()),
                         .counted = found.counted,
                         .pressesMs = viewsOf(m_presses, [](Millis press) {
                             return int(offBeat(metronome, press).count());
                         })};
    if (!estimate)
        view.problem = tr(
            "Too few presses kept the beat, so your lag is unchanged. Press once for each ball.");
    else if (found.lag < leastLag || found.lag > mostLag)
        view.problem = tr("Your presses were %1 ms off the beat, which is more than the game can "
                          "allow for. Your lag is unchanged.")
                           .arg(std::abs(view.lagMs));
    else
        m_settings.setLagMs(view.lagMs);
    publish(this, m_view, view, &CalibrationModel::viewChanged);
}

Millis CalibrationModel::sinceFirstBeat(InputTime time) const
{
    return std::chrono::round<Millis>(time - m_firstBeat);
}

} // namespace hrd::app
