hrd_library(room LINKS hrd_codec hrd_peer)
