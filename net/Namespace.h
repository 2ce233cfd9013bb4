#pragma once

namespace hrd::game {
}

/// The network code names the rules' types without a prefix.
namespace hrd::net {
using namespace game;
} // namespace hrd::net
