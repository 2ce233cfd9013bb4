hrd_library(client LINKS hrd_bots hrd_text)
