#include "app/soundtrack/Soundtrack.h"

#include <QStringList>

namespace hrd::app {

void Soundtrack::follow(const Show &show, const std::vector<Cue> &cues, Instant now)
{
    const SoundOrders orders = m_chooser.follow(show, cues, now);
    const bool batting =
        show.state().run && show.me() != nobody && show.state().run->batter() == show.me();
    for (const auto &[sound, step] : orders.sounds) {
        emit played(sound, step);
        if (batting && sound >= Sound::BatSour && sound <= Sound::BatSlap)
            emit rumbled(sound == Sound::BatPerfect ? 1 : 0.45,
                         sound == Sound::BatPerfect ? 220 : 110);
        else if (sound == Sound::YourTurn)
            emit rumbled(0.3, 200);
    }
    if (orders.entrance)
        emit bossEntered(*orders.entrance);
    m_music = orders.music;
    m_excitement = orders.excitement;
}

void Soundtrack::playEmote(Emote emote)
{
    play(soundOf(emote));
}

void Soundtrack::keeperSpoke(const QString &mood)
{
    if (const auto *found = std::ranges::find(keeperMoods, mood.toStdString());
        found != keeperMoods.end())
        emit played(Sound::Shopkeeper, int(found - keeperMoods.begin()));
}

void Soundtrack::returnToMenus()
{
    m_chooser.leaveShow();
    m_music = {Tune::Menu};
    m_excitement = 0;
}

} // namespace hrd::app
