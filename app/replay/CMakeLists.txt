hrd_library(replay MOC LINKS hrd_server hrd_show)
