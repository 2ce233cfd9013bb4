#include "app/audio/synth/Oscillators.h"
#include "app/audio/synth/Sequencer.h"
#include "app/audio/synth/Sound.h"
#include "app/audio/synth/SoundGenerators.h"
#include "app/audio/synth/Speech.h"

// The tuned ones are in D, as the shop's tune is.
namespace hrd::app::synth {

StereoBuffer cardDeal(int step)
{
    // The card slides off the deck, and its edge snaps down.
    constexpr std::array notes{"D5", "E5", "F#5", "A5", "B5", "D6"};
    Random random = Random(40).branch(std::uint64_t(step));
    const double pan = 0.16 * step - 0.4;
    return StereoBuffer()
        .add(swelled(filteredNoise(random, 0.07, {1800, 4800}, 1.2), 0.7), 0, 0.45, pan)
        .add(struck(filteredNoise(random, 0.035, {2600, 1500}, 1)), 0.06, 1, pan)
        .add(woodBlock(hzOf(notes[std::size_t(step)])), 0.06, 0.7, pan);
}

StereoBuffer cardFlight()
{
    Random random(41);
    return StereoBuffer()
        .add(swelled(filteredNoise(random, 0.3, {700, 3600}, 3), 0.55), 0, 1, -0.2)
        .add(swelled(tone(0.26, {hzOf("D5"), hzOf("D6")}), 0.6), 0.03, 0.15, 0.2);
}

StereoBuffer cardLanding()
{
    Random random(42);
    return StereoBuffer()
        .add(struck(tone(0.1, {240, 110})))
        .add(struck(filteredNoise(random, 0.04, {1900, 1100}, 1)), 0, 0.7)
        .add(woodBlock(hzOf("A5")), 0.035, 0.45);
}

StereoBuffer cardSale()
{
    // The card is swept off the counter, and coins are counted out for it.
    Random random(43);
    StereoBuffer buffer = renderParts({430}, {{marimba, "- A5 F#5 D5", 0.6}});
    buffer.add(swelled(filteredNoise(random, 0.2, {3800, 900}, 2), 0.3), 0, 0.5);
    for (int coin = 0; coin < 4; ++coin)
        buffer.add(metalDisc(random.between(2300, 3300)), 0.2 + 0.055 * coin, 0.3,
                   0.2 * coin - 0.3);
    return buffer;
}

StereoBuffer rareCardShimmer()
{
    Random random(44);
    return renderParts({560}, {{bell, "D6 F#6 A6 C#7 E7", 0.6, 0.25},
                               {vibraphone, "D5+A5 . . . . . . .", 0.3, -0.25}})
        .add(swelled(filteredNoise(random, 0.5, {5000, 9000}, 4), 0.4), 0, 0.12)
        .reverberate(0.8, 0.3);
}

StereoBuffer shopkeeperVoice(int mood)
{
    constexpr std::array<const char *, keeperMoods.size()> lines{"Hello, hello!", "Oho!", "Uh oh.",
                                                                 "Ta ta, now!"};
    constexpr Speaker keeper{.hz = 135, .mouth = 0.92, .lilt = 1.3, .growl = 0.3};
    return StereoBuffer()
        .add(babble(keeper, lines[std::size_t(mood)], 0.75), 0, 1, -0.2)
        .reverberate(0.35, 0.12);
}

} // namespace hrd::app::synth
