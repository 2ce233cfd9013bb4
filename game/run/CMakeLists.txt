hrd_library(run LINKS hrd_physics)
