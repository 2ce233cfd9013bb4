hrd_library(player MOC LINKS hrd_storage hrd_text)
