#include "app/models/SettingsModel.h"

#include <algorithm>

namespace hrd::app {

SettingsModel::SettingsModel(PlayerStore &store)
    : m_store(store)
{
    connect(&store, &PlayerStore::changed, this, &SettingsModel::changed);
}

SettingsView SettingsModel::view() const
{
    const Settings &settings = m_store.settings();
    const auto percent = [](double share) { return qRound(100 * share); };
    return {.cutscenes = settings.cutscenes,
            .assist = settings.assist,
            .pauseOnSwitch = settings.pauseOnSwitch,
            .chargeToggle = settings.chargeToggle,
            .rumble = settings.rumble,
            .shake = settings.shake,
            .fullScreen = settings.fullScreen,
            .lagMs = int(settings.lag.count()),
            .quality =
                int(m_imposedQuality.value_or(settings.quality.value_or(QualitySetting::Low))),
            .masterVolume = percent(settings.masterVolume),
            .effectsVolume = percent(settings.effectsVolume),
            .musicVolume = percent(settings.musicVolume),
            .crowdVolume = percent(settings.crowdVolume),
            .textSize = percent(settings.textScale)};
}

void SettingsModel::setLagMs(int lagMs)
{
    set(&Settings::lag, std::clamp(Millis(lagMs), leastLag, mostLag));
}

void SettingsModel::setQuality(int quality)
{
    m_imposedQuality.reset();
    set(&Settings::quality,
        std::clamp(QualitySetting(quality), QualitySetting::Low, QualitySetting::High));
}

void SettingsModel::setTextSize(int percent)
{
    set(&Settings::textScale, std::clamp(percent / 100.0, leastTextScale, mostTextScale));
}

void SettingsModel::setVolume(double Settings::*volume, int percent)
{
    set(volume, std::clamp(percent / 100.0, 0.0, 1.0));
}

} // namespace hrd::app
