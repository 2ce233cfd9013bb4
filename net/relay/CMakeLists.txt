if(HRD_NATS)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(libnats REQUIRED IMPORTED_TARGET GLOBAL libnats)
    hrd_library(relay MOC LINKS hrd_audience hrd_tcp PkgConfig::libnats spdlog::spdlog)
else()
    # The flags are still read.
    hrd_library(relay EXCEPT Connecting.cpp Nats.cpp Publisher.cpp Subscriber.cpp LINKS hrd_audience hrd_tcp)
endif()
