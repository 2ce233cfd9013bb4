hrd_library(player MOC LINKS hrd_connection hrd_storage hrd_text)
