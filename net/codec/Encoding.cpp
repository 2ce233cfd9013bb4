#include "net/codec/Encoding.h"

#include "game/core/Overloaded.h"
#include "net/codec/Cbor.h"
#include "net/codec/Codec.h"
#include "net/codec/Digest.h"
#include "net/codec/Protocol.h"
#include "net/protocol/MessageLayouts.h"

namespace hrd::net {

namespace {

constexpr int maxNesting = 12;
constexpr qsizetype plainFrameSize = 2;
constexpr qsizetype entryFrameSize = 4;

template <typename... Types>
QCborArray frameOf(const std::variant<Types...> &group)
{
    return std::visit(
        []<typename T>(const T &each) {
            return QCborArray{layout<T>.id, written(each, Form::Compact)};
        },
        group);
}

/// False if no message of the group has that id.
template <typename... Types>
bool readAlternative(std::variant<Types...> &group, qint64 id, const QCborValue &fields,
                     Reader &reader)
{
    const auto read = [&]<typename T>(T &value) {
        const Reader::Step step(reader, layout<T>.name);
        readInto(value, fields, Form::Compact, reader);
        return true;
    };
    return ((layout<Types>.id == id && read(group.template emplace<Types>())) || ...);
}

} // namespace

QByteArray encode(const Message &message)
{
    const QCborArray frame =
        std::visit(Overloaded{[](const Entry &entry) {
                                  return frameOf(entry.event)
                                         << qint64(entry.seq) << qint64(entry.time.count());
                              },
                              [](const auto &group) { return frameOf(group); }},
                   message);
    return QCborValue(frame).toCbor();
}

Decoded decode(const QByteArray &frame)
{
    const std::optional<QCborValue> value = parseCbor(frame, maxNesting);
    if (!value)
        return {.problem = "it is not one CBOR value, or nests too deeply"};
    const QCborArray parts = value->toArray();
    const qint64 id = integerOr(parts.at(0), -1);

    Reader reader;
    Message message;
    const auto readAs = [&](auto &group) {
        return readAlternative(group, id, parts.at(1), reader);
    };
    bool known = false;
    if (parts.size() == entryFrameSize) {
        auto &entry = message.emplace<Entry>();
        known = readAs(entry.event);
        readInto(entry.seq, parts.at(2), Form::Compact, reader, aLongCount);
        readInto(entry.time, parts.at(3), Form::Compact, reader, aLongCount);
    } else if (parts.size() == plainFrameSize) {
        known = readAs(message.emplace<Notice>()) || readAs(message.emplace<Command>())
                || readAs(message.emplace<LobbyRequest>());
    }
    if (!known)
        return {.problem = QString("no message of this shape has the id %1").arg(id)};
    if (!reader.problems().isEmpty())
        return {.problem = reader.problems().first()};
    return {std::move(message), {}};
}

QCborValue namedForm(const Entry &entry)
{
    return std::visit(
        [&]<typename T>(const T &event) {
            QCborMap line = written(event, Form::Named).toMap();
            line.insert(QLatin1String("event"), layout<T>.name);
            line.insert(QLatin1String("seq"), qint64(entry.seq));
            line.insert(QLatin1String("timeMs"), qint64(entry.time.count()));
            return line;
        },
        entry.event);
}

QCborValue namedForm(const RoomState &room)
{
    return written(room, Form::Named);
}

RoomState readRoom(const QCborValue &source, Reader &reader)
{
    RoomState room;
    readInto(room, source, Form::Named, reader);
    return room;
}

std::string stateHash(const RunState &run)
{
    return digest(written(run, Form::Compact).toCbor().toStdString());
}

} // namespace hrd::net
