hrd_library(peer LINKS hrd_text)
