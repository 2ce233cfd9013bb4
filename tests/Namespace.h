#pragma once

#include "app/Namespace.h"

/// Tests name everything without a prefix.
namespace hrd::test {
using namespace app;
} // namespace hrd::test
