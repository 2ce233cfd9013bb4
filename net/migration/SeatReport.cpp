#include "net/migration/SeatReport.h"

#include "net/codec/Codec.h"
#include "net/protocol/MessageLayouts.h"

namespace hrd::net {

// clang-format off

template <> inline constexpr auto names<SeatReport::Role> = std::array{
    "following", "searching", "hosting"};

template <> inline constexpr auto layout<Place> = record(
    field("address", &Place::address),
    field("port", &Place::port, upTo(65'535)));

template <> inline constexpr auto layout<SeatReport> = record(
    field("roomId", &SeatReport::roomId),
    field("from", &SeatReport::from),
    field("to", &SeatReport::to),
    field("role", &SeatReport::role),
    field("tenure", &SeatReport::tenure),
    field("host", &SeatReport::host),
    field("seq", &SeatReport::seq, aLongCount),
    field("people", &SeatReport::people),
    field("yields", &SeatReport::yields),
    field("wantsReply", &SeatReport::wantsReply));

template <> inline constexpr auto layout<SignedReport> = record(
    field("report", &SignedReport::report),
    field("serial", &SignedReport::serial, aLongCount));

// clang-format on

namespace {

constexpr std::string_view reportMark = "HRD-SEAT-1";
constexpr std::size_t signatureLength = 128;

} // namespace

std::string toDatagram(const SeatReport &report, std::int64_t serial, const SigningKey &key)
{
    const std::string bytes =
        std::string(reportMark) + toCbor(written(SignedReport{report, serial}, Form::Compact));
    return bytes + key.sign(bytes);
}

std::optional<SignedReport> readReport(std::string_view datagram)
{
    if (!datagram.starts_with(reportMark) || datagram.size() < reportMark.size() + signatureLength)
        return std::nullopt;
    const std::size_t split = datagram.size() - signatureLength;
    SignedReport read{.signedBytes = std::string(datagram.substr(0, split)),
                      .signature = std::string(datagram.substr(split))};
    Reader reader;
    readInto(read, parseCbor(read.signedBytes.substr(reportMark.size()), 4).value_or(Json()),
             Form::Compact, reader);
    return reader.problems().empty() ? std::optional(std::move(read)) : std::nullopt;
}

} // namespace hrd::net
