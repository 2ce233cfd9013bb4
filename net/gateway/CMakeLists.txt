hrd_library(gateway LINKS hrd_codec hrd_crypto hrd_peer)
