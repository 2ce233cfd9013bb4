hrd_library(gatewayclient MOC LINKS hrd_tcp)
