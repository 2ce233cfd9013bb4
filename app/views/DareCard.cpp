#include "app/views/DareCard.h"

#include "app/storage/Translation.h"
#include "app/views/Words.h"

namespace hrd::app {

DareCard dareCard(const Content &content, const Inning &inning, const std::string &dareId)
{
    const Dare *dare = find(content.dares, dareId);
    if (!dare)
        return {};
    const int count = inning.dareId == dareId ? inning.dareCount : 0;
    const bool isReached = count >= dare->deed.count;
    DareCard card{.dareId = text(dareId),
                  .name = contentText(dare->name),
                  .text = contentText(dare->text),
                  .stake = dare->stake,
                  .prize = dare->prize,
                  .met = isReached != dare->avoid,
                  .failed = isReached && dare->avoid};
    if (isReached)
        card.progress = dare->avoid ? Words::tr("FAILED") : Words::tr("DONE");
    else if (dare->avoid)
        card.progress = Words::tr("%1 TO SPARE").arg(dare->deed.count - count - 1);
    else
        card.progress = Words::tr("%1 OF %2").arg(count).arg(dare->deed.count);
    return card;
}

} // namespace hrd::app
