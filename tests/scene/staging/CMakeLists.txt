hrd_library(staging LINKS hrd_show)
