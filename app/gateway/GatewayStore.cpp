#include "app/gateway/GatewayStore.h"

#include "app/storage/FileWriting.h"
#include "app/storage/VersionedFile.h"
#include "net/codec/Digest.h"
#include "net/codec/Reader.h"
#include "net/crypto/Hashing.h"
#include "net/gateway/GatewayCodec.h"

#include <QDir>
#include <spdlog/spdlog.h>

#include <fstream>

namespace hrd::app {

namespace {

constexpr int gatewayFormat = 1;

} // namespace

GatewayStore::GatewayStore(const QString &path)
    : m_secret(toHex(randomBytes(32)))
{
    if (path.isEmpty())
        return;
    m_path = path + "/gateway";
    const QString file = m_path + "/gateway.json";
    m_lock = lockFile(file, {});
    if (!m_lock)
        throw FileError(m_path + ": another gateway is using this folder");
    QFile::setPermissions(m_path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    makeFolder(m_path + "/rooms");
    if (const std::optional<Json> object = readVersioned(file, gatewayFormat)) {
        Reader reader;
        m_port = quint16(reader.wholeNumber(memberOf(*object, "port"), 0, 65'535));
        m_secret = reader.text(memberOf(*object, "secret"), 64);
        if (!reader.problems().empty())
            throwDamaged(file, reader.problems().front());
    }
}

void GatewayStore::setPort(quint16 port)
{
    m_port = port;
    if (!m_path.isEmpty())
        writeVersioned(m_path + "/gateway.json", {{"port", port}, {"secret", m_secret}},
                       gatewayFormat);
}

std::vector<gateway::RoomRecord> GatewayStore::loadRooms() const
{
    constexpr qint64 maxRecordBytes = 64 * 1024L;
    std::vector<gateway::RoomRecord> records;
    if (m_path.isEmpty())
        return records;
    for (const QFileInfo &info : QDir(m_path + "/rooms").entryInfoList({"*.json"}, QDir::Files)) {
        QFile file(info.filePath());
        std::optional<gateway::RoomRecord> record;
        if (file.open(QFile::ReadOnly))
            record = gateway::recordFromJson(file.read(maxRecordBytes).toStdString());
        if (record)
            records.push_back(std::move(*record));
        else
            spdlog::warn("{} cannot be read, and has been left as it is",
                         info.filePath().toStdString());
    }
    return records;
}

void GatewayStore::saveRoom(const std::string &id, const std::optional<gateway::RoomRecord> &record)
{
    if (m_path.isEmpty())
        return;
    // A host chooses the id, so it never becomes a file name as it is.
    const std::filesystem::path path =
        QDir(m_path).filesystemPath() / "rooms" / (digest(id) + ".json");
    std::error_code error;
    if (record) {
        // Not replaceFile(): it waits for the disk, and every room's traffic would wait with it.
        const std::filesystem::path draft = std::filesystem::path(path) += ".new";
        if (std::ofstream file(draft, std::ios::binary);
            !(file << gateway::toJsonText(*record)).flush())
            error = {errno, std::generic_category()};
        if (!error)
            std::filesystem::rename(draft, path, error);
    } else {
        std::filesystem::remove(path, error);
    }
    if (!std::exchange(m_isFailing, bool(error)) && error)
        spdlog::error("{}: rooms cannot be saved ({})", m_path.toStdString(), error.message());
}

} // namespace hrd::app
