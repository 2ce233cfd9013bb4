#include "app/storage/DataFolder.h"

#include "app/storage/FileWriting.h"
#include "app/storage/SaveLayouts.h"
#include "app/storage/VersionedFile.h"
#include "net/codec/Codec.h"

#include <QCoreApplication>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>

namespace hrd::app {

namespace {

/// Raise it when the profile gains anything, so that an older build leaves the file alone.
/// Version 2 added leagues, feats, challenges, daily runs, the history, cards met and hints.
constexpr int profileFormat = 2;
/// A new setting needs no new version: a build drops and names a key that it does not know.
constexpr int settingsFormat = 1;
constexpr std::chrono::seconds lockWait{5};

Profile readProfile(const QString &path)
{
    Profile profile;
    Reader reader;
    if (const std::optional<Json> object = readVersioned(path, profileFormat))
        readInto(profile, *object, Form::Named, reader);
    if (!reader.problems().empty())
        throwDamaged(path, reader.problems().front());
    return profile;
}

LoadedSettings readSettings(const QString &path)
{
    LoadedSettings loaded;
    const std::optional<Json> object = readVersioned(path, settingsFormat);
    if (!object)
        return loaded;
    Reader reader(Reader::OnBadValue::Drop);
    readInto(loaded.settings, *object, Form::Named, reader);
    for (const std::string &problem : reader.problems())
        loaded.dropped << path + ": " + QString::fromStdString(problem);
    // The dropped value may have been STREAMER MODE, which keeps addresses off the screen.
    if (!loaded.dropped.isEmpty()
        && !memberOf(memberOf(*object, "stream"), "streamerMode").is_boolean())
        loaded.settings.stream.streamerMode = true;
    return loaded;
}

template <typename T>
T editUnderLock(const QString &path, int version, const std::function<T()> &read,
                const std::function<void(T &)> &edit)
{
    const std::unique_ptr<QLockFile> lock = lockFile(path, lockWait);
    if (!lock)
        throwNotSaved(path, QCoreApplication::translate("Files", "another program is using it"));
    const T before = read();
    T after = before;
    edit(after);
    if (after == before)
        return after;

    // Writing a value that fails to load would lock the player out of their own file.
    Json object = written(after, Form::Named);
    Reader reader;
    readInto(after, object, Form::Named, reader);
    if (!reader.problems().empty())
        throwNotSaved(path, QString::fromStdString(reader.problems().front()));
    writeVersioned(path, std::move(object), version);
    return after;
}

} // namespace

Settings settingsForUnreadableFile()
{
    Settings settings;
    settings.stream.streamerMode = true;
    return settings;
}

DataFolder::DataFolder(const QString &path)
    : m_path(path.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                                  + "/homerun-derby"
                            : QDir(path).absolutePath())
{
}

void DataFolder::checkWritable() const
{
    checkCanWrite(m_path + "/profile.json");
}

Profile DataFolder::profile() const
{
    return readProfile(m_path + "/profile.json");
}

Profile DataFolder::editProfile(const std::function<void(Profile &)> &edit) const
{
    return editUnderLock<Profile>(
        m_path + "/profile.json", profileFormat, [this] { return profile(); }, edit);
}

LoadedSettings DataFolder::loadSettings() const
{
    return readSettings(m_path + "/settings.json");
}

Settings DataFolder::editSettings(const std::function<void(Settings &)> &edit) const
{
    return editUnderLock<Settings>(
        m_path + "/settings.json", settingsFormat, [this] { return settings(); }, edit);
}

QString DataFolder::setAside(const QString &path)
{
    QString kept = path + ".kept";
    for (int number = 2; QFileInfo::exists(kept); ++number)
        kept = path + ".kept" + QString::number(number);
    if (QFile file(path); !file.rename(kept))
        throw FileError(QCoreApplication::translate("Files", "%1: cannot be renamed (%2)")
                            .arg(path, file.errorString()));
    return kept;
}

Json namedProfile(const Profile &profile)
{
    Json object = written(profile, Form::Named);
    std::int64_t xp = 0;
    for (const BatterXp &batter : profile.batters)
        xp += batter.xp;
    object["xp"] = xp;
    return object;
}

} // namespace hrd::app
