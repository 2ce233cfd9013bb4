#pragma once

#include "app/player/LocalPlayer.h"
#include "app/views/Cards.h"
#include "app/views/RunChoiceView.h"
#include "app/views/SavesView.h"

#include <QTimer>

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
    /// The kinds of solo run. What the command line asks for is chosen.
    Q_PROPERTY(hrd::app::RunChoiceView choice MEMBER m_choice NOTIFY choiceChanged)
    /// Set to have the solo screen open on the daily run. That screen clears it.
    Q_PROPERTY(bool wantsDaily MEMBER m_wantsDaily)

public:
    PlayerModel(const Content &content, PlayerStore &store, LocalPlayer &player, Setup given);

    /// Offers that day's daily run. It is called at UTC midnight, unless --date names a day.
    void setDay(const std::string &date);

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
    Q_INVOKABLE static void copy(const QString &text);

signals:
    void changed();
    void choiceChanged();

private:
    void refreshChoice();

    const Content &m_content;
    PlayerStore &m_store;
    LocalPlayer &m_player;
    Setup m_given;
    RunChoiceView m_choice;
    bool m_wantsDaily = false;
    QTimer m_dayCheck;
};

} // namespace hrd::app
