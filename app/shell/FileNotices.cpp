#include "app/shell/FileNotices.h"

namespace hrd::app {

namespace {

/// More would not fit in the dialog.
constexpr qsizetype droppedSettingsListed = 3;

} // namespace

FileNotices::FileNotices(PlayerStore &store, Notices &notices)
{
    connect(&store, &PlayerStore::settingsDropped, this, [&](const QStringList &sentences) {
        QStringList lines = sentences.mid(0, droppedSettingsListed);
        if (sentences.size() > lines.size())
            lines << tr("And %1 more.").arg(sentences.size() - lines.size());
        notices.show({tr("SETTINGS IGNORED"),
                      tr("%1\n\nYour other settings are kept.").arg(lines.join('\n'))});
    });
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
