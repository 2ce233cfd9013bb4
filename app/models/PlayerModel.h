#pragma once

#include "app/models/PlayerStore.h"
#include "app/views/Cards.h"

namespace hrd::app {

/// The person at this window: their name, their batter and what they have unlocked.
class PlayerModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Game holds it")
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(hrd::app::BatterCard batter READ batter NOTIFY changed)
    Q_PROPERTY(QVariantList batters READ batters NOTIFY changed)
    Q_PROPERTY(QVariantList parks READ parks NOTIFY changed)
    Q_PROPERTY(int metaPoints READ metaPoints NOTIFY changed)
    Q_PROPERTY(int bestSoloScore READ bestSoloScore NOTIFY changed)

public:
    /// `givenName` stands in for the saved one until the player types another.
    PlayerModel(const Content &content, PlayerStore &store, const QString &givenName);

    [[nodiscard]] Entrant entrant() const;
    /// Turns ASSIST on for a while, whatever the setting says.
    void lendAssist(bool lent) { publish(this, m_assistLent, lent, &PlayerModel::changed); }

    [[nodiscard]] QString name() const;
    [[nodiscard]] BatterCard batter() const;
    [[nodiscard]] QVariantList batters() const;
    [[nodiscard]] QVariantList parks() const;
    [[nodiscard]] int metaPoints() const { return m_store.profile().metaPoints; }
    [[nodiscard]] int bestSoloScore() const { return m_store.profile().bestSoloScore; }

    Q_INVOKABLE void rename(const QString &typed);
    Q_INVOKABLE void chooseBatter(const QString &batterId);
    /// To the next (1) or the previous (−1) of those that are owned.
    Q_INVOKABLE void stepBatter(int step);

signals:
    void changed();

private:
    const Content &m_content;
    PlayerStore &m_store;
    std::string m_givenName;
    bool m_assistLent = false;
};

} // namespace hrd::app
