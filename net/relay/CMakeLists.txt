find_package(PkgConfig REQUIRED)
pkg_check_modules(libnats REQUIRED IMPORTED_TARGET GLOBAL libnats)

hrd_library(relay MOC LINKS hrd_audience hrd_tcp PkgConfig::libnats spdlog::spdlog)
