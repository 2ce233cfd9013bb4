hrd_library(replay MOC LINKS hrd_runtime hrd_show)
