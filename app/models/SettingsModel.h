#pragma once

#include "app/models/PlayerStore.h"
#include "app/views/View.h"

namespace hrd::app {

struct SettingsView
{
    HRD_VIEW(SettingsView, settingsView)
    HRD_FIELD(bool, cutscenes)
    HRD_FIELD(bool, assist)
    HRD_FIELD(bool, pauseOnSwitch)
    HRD_FIELD(bool, chargeToggle)
    HRD_FIELD(bool, rumble)
    HRD_FIELD(bool, shake)
    HRD_FIELD(bool, fullScreen)
    HRD_FIELD(int, lagMs)
    /// From low (0) to high (2).
    HRD_FIELD(int, quality)
    /// These are in percent.
    HRD_FIELD(int, masterVolume)
    HRD_FIELD(int, effectsVolume)
    HRD_FIELD(int, musicVolume)
    HRD_FIELD(int, crowdVolume)
    HRD_FIELD(int, textSize)
};

/// Each change is saved at once. Whatever a setting governs follows PlayerStore::changed.
class SettingsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    Q_PROPERTY(hrd::app::SettingsView view READ view NOTIFY changed)
    Q_PROPERTY(int leastLagMs READ leastLagMs CONSTANT)
    Q_PROPERTY(int mostLagMs READ mostLagMs CONSTANT)

public:
    explicit SettingsModel(PlayerStore &store);

    [[nodiscard]] SettingsView view() const;
    /// Stands in for the saved quality, until the player picks one.
    void imposeQuality(QualitySetting quality) { m_imposedQuality = quality; }
    [[nodiscard]] static int leastLagMs() { return int(leastLag.count()); }
    [[nodiscard]] static int mostLagMs() { return int(mostLag.count()); }

    Q_INVOKABLE void setCutscenes(bool on) { set(&Settings::cutscenes, on); }
    Q_INVOKABLE void setAssist(bool on) { set(&Settings::assist, on); }
    Q_INVOKABLE void setPauseOnSwitch(bool on) { set(&Settings::pauseOnSwitch, on); }
    Q_INVOKABLE void setChargeToggle(bool on) { set(&Settings::chargeToggle, on); }
    Q_INVOKABLE void setRumble(bool on) { set(&Settings::rumble, on); }
    Q_INVOKABLE void setShake(bool on) { set(&Settings::shake, on); }
    Q_INVOKABLE void setFullScreen(bool on) { set(&Settings::fullScreen, on); }
    Q_INVOKABLE void setLagMs(int lagMs);
    Q_INVOKABLE void setQuality(int quality);
    Q_INVOKABLE void setMasterVolume(int percent) { setVolume(&Settings::masterVolume, percent); }
    Q_INVOKABLE void setEffectsVolume(int percent) { setVolume(&Settings::effectsVolume, percent); }
    Q_INVOKABLE void setMusicVolume(int percent) { setVolume(&Settings::musicVolume, percent); }
    Q_INVOKABLE void setCrowdVolume(int percent) { setVolume(&Settings::crowdVolume, percent); }
    Q_INVOKABLE void setTextSize(int percent);

signals:
    void changed();

private:
    template <typename Value>
    void set(Value Settings::*setting, std::type_identity_t<Value> value)
    {
        m_store.editSettings([&](Settings &settings) { settings.*setting = value; });
    }
    void setVolume(double Settings::*volume, int percent);

    PlayerStore &m_store;
    std::optional<QualitySetting> m_imposedQuality;
};

} // namespace hrd::app
