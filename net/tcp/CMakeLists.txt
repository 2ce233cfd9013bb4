find_package(PkgConfig REQUIRED)
pkg_check_modules(miniupnpc REQUIRED IMPORTED_TARGET GLOBAL miniupnpc)

hrd_library(tcp MOC LINKS hrd_gateway hrd_link hrd_system hrd_text Qt6::Network PkgConfig::miniupnpc)
