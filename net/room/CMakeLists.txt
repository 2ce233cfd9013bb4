hrd_library(room LINKS hrd_peer)
