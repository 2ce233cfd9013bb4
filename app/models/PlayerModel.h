#pragma once

#include "app/player/LocalPlayer.h"
#include "app/views/Cards.h"
#include "app/views/SavesView.h"

namespace hrd::app {

/// The person at this window: their name, their batter, their unlocks and their saved runs.
class PlayerModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window supplies it")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(hrd::app::BatterCard batter READ batter NOTIFY changed)
    Q_PROPERTY(QVariantList batters READ batters NOTIFY changed)
    Q_PROPERTY(QVariantList parks READ parks NOTIFY changed)
    Q_PROPERTY(hrd::app::SavesView saves READ saves NOTIFY changed)
    Q_PROPERTY(int metaPoints READ metaPoints NOTIFY changed)
    Q_PROPERTY(double bestSoloScore READ bestSoloScore NOTIFY changed)

public:
    PlayerModel(const Content &content, PlayerStore &store, LocalPlayer &player);

    [[nodiscard]] QString name() const;
    [[nodiscard]] BatterCard batter() const;
    [[nodiscard]] QVariantList batters() const;
    [[nodiscard]] QVariantList parks() const;
    [[nodiscard]] SavesView saves() const;
    [[nodiscard]] int metaPoints() const { return m_store.profile().metaPoints; }
    [[nodiscard]] double bestSoloScore() const { return double(m_store.profile().bestSoloScore); }

    Q_INVOKABLE void rename(const QString &typed) { m_player.rename(typed); }
    Q_INVOKABLE void chooseBatter(const QString &batterId);
    /// To the next (1) or the previous (−1) of those that are owned.
    Q_INVOKABLE void stepBatter(int step);

signals:
    void changed();

private:
    const Content &m_content;
    PlayerStore &m_store;
    LocalPlayer &m_player;
};

} // namespace hrd::app
