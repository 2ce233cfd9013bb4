#include "app/models/SettingsModel.h"

#include "app/storage/SaveLayouts.h"

#include <algorithm>
#include <type_traits>

namespace hrd::app {

namespace {

/// A number outside its limits would be saved, and then dropped at the next start.
template <typename Group>
void clampNumbers(Group &group)
{
    layout<Group>.forEach([&](const auto &field) {
        auto &value = field.of(group);
        using Value = std::remove_reference_t<decltype(value)>;
        if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, double>)
            value = std::clamp(value, Value(field.limits.min), Value(field.limits.max));
    });
}

} // namespace

SettingsModel::SettingsModel(PlayerStore &store)
    : m_store(store)
{
    connect(&store, &PlayerStore::changed, this, &SettingsModel::changed);
}

void SettingsModel::setLagMs(int lagMs)
{
    edit([&](Settings &settings) { settings.lag = std::clamp(Millis(lagMs), leastLag, mostLag); });
}

int SettingsModel::quality() const
{
    return int(m_imposedQuality.value_or(m_store.settings().quality.value_or(QualitySetting::Low)));
}

void SettingsModel::setQuality(int quality)
{
    m_imposedQuality.reset();
    edit([&](Settings &settings) {
        settings.quality =
            std::clamp(QualitySetting(quality), QualitySetting::Low, QualitySetting::High);
    });
}

void SettingsModel::edit(const std::function<void(Settings &)> &change)
{
    m_store.editSettings([&](Settings &settings) {
        change(settings);
        clampNumbers(settings);
        clampNumbers(settings.stream);
    });
}

} // namespace hrd::app
