#include "app/shell/FileNotices.h"

namespace hrd::app {

FileNotices::FileNotices(PlayerStore &store, Notices &notices)
{
    connect(&store, &PlayerStore::failed, this, [&](const QString &sentence, const QString &path) {
        if (path.isEmpty()) {
            notices.show({tr("NOT SAVED"), sentence});
            return;
        }
        notices.show(
            {tr("A FILE CANNOT BE READ"),
             tr("%1\n\nSET ASIDE renames it, so that a new one can be saved.").arg(sentence),
             tr("SET ASIDE"), true},
            [&store, path] { store.setAside(path); });
    });
}

} // namespace hrd::app
