hrd_library(transport MOC LINKS hrd_wire Qt6::Network)
