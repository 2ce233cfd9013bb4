hrd_library(audience LINKS hrd_peer)
