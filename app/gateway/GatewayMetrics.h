#pragma once

#include <prometheus/counter.h>
#include <prometheus/gauge.h>
#include <prometheus/registry.h>

namespace hrd::app {

/// What a gateway reports at /metrics. Any thread may read it.
struct GatewayMetrics
{
    explicit GatewayMetrics(prometheus::Registry &registry)
        : rooms(prometheus::BuildGauge()
                    .Name("hrd_gateway_rooms")
                    .Help("Rooms, by whether their host is connected")
                    .Register(registry))
        , publicRooms(prometheus::BuildGauge()
                          .Name("hrd_gateway_public_rooms")
                          .Help("Rooms in the public list")
                          .Register(registry)
                          .Add({}))
        , guests(prometheus::BuildGauge()
                     .Name("hrd_gateway_guests")
                     .Help("Guests who are joined to a host, or wait for one")
                     .Register(registry)
                     .Add({}))
        , bytes(prometheus::BuildCounter()
                    .Name("hrd_gateway_relayed_bytes_total")
                    .Help("Bytes carried between guests and hosts")
                    .Register(registry)
                    .Add({}))
        , moves(prometheus::BuildCounter()
                    .Name("hrd_gateway_moves_total")
                    .Help("Rooms given to a new host")
                    .Register(registry)
                    .Add({}))
        , refusals(prometheus::BuildCounter()
                       .Name("hrd_gateway_refusals_total")
                       .Help("Connections and requests turned away, by cause")
                       .Register(registry))
    {
    }

    prometheus::Family<prometheus::Gauge> &rooms;
    prometheus::Gauge &publicRooms;
    prometheus::Gauge &guests;
    prometheus::Counter &bytes;
    prometheus::Counter &moves;
    prometheus::Family<prometheus::Counter> &refusals;
};

} // namespace hrd::app
