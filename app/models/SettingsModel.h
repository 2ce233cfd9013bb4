#pragma once

#include "app/player/PlayerStore.h"

#include <QtQml/qqmlregistration.h>

// clang-format off
#define HRD_SETTING_PROPERTY(Type, name, member)                                                   \
    Q_PROPERTY(Type name READ name WRITE set_##name NOTIFY changed)                                \
public:                                                                                            \
    [[nodiscard]] Type name() const { return m_store.settings().member; }                          \
    void set_##name(Type value) { edit([value](Settings &all) { all.member = value; }); }
#define HRD_OPTION_PROPERTY(Type, name, initial, limits) HRD_SETTING_PROPERTY(Type, name, name)
#define HRD_STREAM_PROPERTY(Type, name, initial, limits) HRD_SETTING_PROPERTY(Type, name, stream.name)
#define HRD_NO_PROPERTY(Type, name, key, limits)
// clang-format on

namespace hrd::app {

/// Offers each OPTION of Settings.h to QML as a property. A change is kept within the setting's
/// limits and saved at once. Whatever a setting governs follows PlayerStore::changed.
class SettingsModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    Q_PROPERTY(int lagMs READ lagMs WRITE setLagMs NOTIFY changed)
    Q_PROPERTY(int leastLagMs READ leastLagMs CONSTANT)
    Q_PROPERTY(int mostLagMs READ mostLagMs CONSTANT)
    /// From low (0) to high (2).
    Q_PROPERTY(int quality READ quality WRITE setQuality NOTIFY changed)
    HRD_SETTINGS(HRD_OPTION_PROPERTY, HRD_NO_PROPERTY)
    HRD_STREAM_SETTINGS(HRD_STREAM_PROPERTY, HRD_NO_PROPERTY)

public:
    explicit SettingsModel(PlayerStore &store);

    [[nodiscard]] int lagMs() const { return int(m_store.settings().lag.count()); }
    void setLagMs(int lagMs);
    [[nodiscard]] static int leastLagMs() { return int(leastLag.count()); }
    [[nodiscard]] static int mostLagMs() { return int(mostLag.count()); }

    [[nodiscard]] int quality() const;
    void setQuality(int quality);
    /// Overrides the saved quality until the player picks one. The override is not saved.
    void imposeQuality(QualitySetting quality) { m_imposedQuality = quality; }

signals:
    void changed();

private:
    void edit(const std::function<void(Settings &)> &change);

    PlayerStore &m_store;
    std::optional<QualitySetting> m_imposedQuality;
};

} // namespace hrd::app
