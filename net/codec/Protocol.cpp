#include "net/codec/Protocol.h"

#include "net/codec/Codec.h"
#include "net/codec/Digest.h"
#include "net/protocol/MessageLayouts.h"

#include <algorithm>
#include <cmath>

namespace hrd::net {

namespace {

std::string shapeOf(const char *name, const Limits &limits)
{
    std::string shape = name;
    for (const double limit :
         {limits.min * 1000, limits.max * 1000, double(limits.minCount), double(limits.maxCount),
          double(limits.maxBytes), double(limits.required)})
        shape += ',' + std::to_string(std::llround(limit));
    return shape;
}

template <typename T>
std::string shapeOf()
{
    std::string shape;
    if constexpr (Described<T>) {
        layout<T>.forEach([&](const auto &each) {
            using Member = std::remove_cvref_t<decltype(each.of(std::declval<T &>()))>;
            shape += shapeOf(each.name, each.limits) + shapeOf<Member>();
        });
    } else if constexpr (ListType<T> || OptionalType<T>) {
        shape = (ListType<T> ? "list" : "optional") + shapeOf<typename T::value_type>();
    } else if constexpr (Named<T>) {
        for (const char *name : names<T>)
            shape += std::string(name) + '|';
    } else if constexpr (std::same_as<T, std::string> || std::same_as<T, bool>) {
        shape = std::same_as<T, bool> ? "flag" : "text";
    } else {
        shape = "number/" + std::to_string(scaleOf<T>);
    }
    return '{' + shape + '}';
}

template <typename T>
void addMessage(std::vector<MessageInfo> &catalogue, bool logged)
{
    if (std::ranges::count(catalogue, layout<T>.name, &MessageInfo::name) > 0)
        return;
    MessageInfo info{
        .id = layout<T>.id, .name = layout<T>.name, .logged = logged, .shape = shapeOf<T>()};
    layout<T>.forEach([&](const auto &each) { info.fields.emplace_back(each.name); });
    catalogue.push_back(std::move(info));
}

template <typename... Types>
void addGroup(std::vector<MessageInfo> &catalogue,
              std::type_identity<std::variant<Types...>> /*group*/, bool logged)
{
    (addMessage<Types>(catalogue, logged), ...);
}

std::string layoutFingerprint()
{
    std::string everything;
    for (const MessageInfo &info : messageCatalogue())
        everything += std::to_string(info.id) + info.name + info.shape;
    return digest(everything);
}

} // namespace

std::vector<MessageInfo> messageCatalogue()
{
    std::vector<MessageInfo> catalogue;
    addGroup(catalogue, std::type_identity<Event>(), true);
    addGroup(catalogue, std::type_identity<Command>(), false);
    addGroup(catalogue, std::type_identity<LobbyRequest>(), false);
    addGroup(catalogue, std::type_identity<Notice>(), false);
    std::ranges::sort(catalogue, {}, &MessageInfo::id);
    return catalogue;
}

std::string_view gameVersion()
{
    return HRD_VERSION;
}

Hello helloFor(const std::string &contentHash)
{
    static const std::string fingerprint = layoutFingerprint();
    return {std::string(protocolName), std::string(gameVersion()), fingerprint, contentHash};
}

} // namespace hrd::net
