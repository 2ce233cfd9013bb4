#include "net/codec/Encoding.h"

#include "game/core/Overloaded.h"
#include "net/codec/Codec.h"
#include "net/codec/Digest.h"
#include "net/codec/NamedForm.h"
#include "net/codec/Protocol.h"
#include "net/protocol/MessageLayouts.h"

// All that reads or writes the layouts of messages is in this file, so that they compile once.

namespace hrd::net {

namespace {

constexpr std::size_t maxFrameDepth = 12;
constexpr std::size_t plainFrameSize = 2;
constexpr std::size_t entryFrameSize = 4;

template <typename... Types>
Json frameOf(const std::variant<Types...> &group)
{
    return std::visit(
        []<typename T>(const T &each) {
            Json frame = Json::array({layout<T>.id});
            frame.push_back(written(each, Form::Compact));
            return frame;
        },
        group);
}

/// Reads the message of `group` whose id or name is `key`. False if there is none.
template <typename... Types>
bool readAlternative(std::variant<Types...> &group, const Json &key, const Json &fields, Form form,
                     Reader &reader)
{
    const auto matches = [&](int id, const char *name) {
        return form == Form::Named ? key.is_string() && key.get_ref<const std::string &>() == name
                                   : key.is_number_integer() && key.get<std::int64_t>() == id;
    };
    const auto read = [&]<typename T>(T &value) {
        const Reader::Step step(reader, layout<T>.name);
        readInto(value, fields, form, reader);
        return true;
    };
    return ((matches(layout<Types>.id, layout<Types>.name) && read(group.template emplace<Types>()))
            || ...);
}

} // namespace

std::string encode(const Message &message)
{
    return toCbor(std::visit(Overloaded{[](const Entry &entry) {
                                            Json frame = frameOf(entry.event);
                                            frame.push_back(entry.seq);
                                            frame.push_back(entry.time.count());
                                            return frame;
                                        },
                                        [](const auto &group) { return frameOf(group); }},
                             message));
}

Decoded decode(std::string_view frame)
{
    const std::optional<Json> value = parseCbor(frame, maxFrameDepth);
    if (!value)
        return {.problem = "it is not one CBOR value, or nests too deeply"};
    const Json &parts = *value;
    if (!parts.is_array() || parts.empty() || !parts[0].is_number_integer())
        return {.problem = "it is not a list that starts with an id"};

    Reader reader;
    Message message;
    const auto readAs = [&](auto &group) {
        return readAlternative(group, parts[0], parts[1], Form::Compact, reader);
    };
    bool known = false;
    if (parts.size() == entryFrameSize) {
        auto &entry = message.emplace<Entry>();
        known = readAs(entry.event);
        readInto(entry.seq, parts[2], Form::Compact, reader, aLongCount);
        readInto(entry.time, parts[3], Form::Compact, reader, aLongCount);
    } else if (parts.size() == plainFrameSize) {
        known = readAs(message.emplace<Notice>()) || readAs(message.emplace<Command>())
                || readAs(message.emplace<LobbyRequest>());
    }
    if (!known)
        return {.problem = "no message of this shape has the id " + toJsonText(parts[0])};
    if (!reader.problems().empty())
        return {.problem = reader.problems().front()};
    return {std::move(message), {}};
}

Json namedEntry(const Entry &entry)
{
    return std::visit(
        [&]<typename T>(const T &event) {
            Json line = written(event, Form::Named);
            line["event"] = layout<T>.name;
            line["seq"] = entry.seq;
            line["timeMs"] = entry.time.count();
            return line;
        },
        entry.event);
}

Entry readEntry(Json source, Reader &reader)
{
    Entry entry;
    readInto(entry.seq, takeMember(source, "seq"), Form::Named, reader, aLongCount);
    readInto(entry.time, takeMember(source, "timeMs"), Form::Named, reader, aLongCount);
    const Json name = takeMember(source, "event");
    if (!readAlternative(entry.event, name, source, Form::Named, reader))
        reader.addProblem("it is no event that this version knows");
    return entry;
}

Json namedRoom(const RoomState &room)
{
    return written(room, Form::Named);
}

RoomState readRoom(const Json &source, Reader &reader)
{
    RoomState room;
    readInto(room, source, Form::Named, reader);
    return room;
}

std::string stateHash(const RunState &run)
{
    return digest(toCbor(written(run, Form::Hashed)));
}

} // namespace hrd::net
