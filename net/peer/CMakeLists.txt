hrd_library(peer LINKS hrd_codec hrd_text)
