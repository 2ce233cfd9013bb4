find_package(PkgConfig REQUIRED)
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET GLOBAL miniupnpc)

hrd_library(transport MOC LINKS hrd_wire Qt6::Network PkgConfig::miniupnpc)
