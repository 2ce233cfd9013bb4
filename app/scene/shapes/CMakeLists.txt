hrd_library(shapes LINKS hrd_physics)
