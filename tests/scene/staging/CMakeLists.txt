hrd_library(staging LINKS hrd_physics)
