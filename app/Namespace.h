#pragma once

#include "net/Namespace.h"

/// The programs name the types of the rules and the network without a prefix.
namespace hrd::app {
using namespace net;
} // namespace hrd::app
