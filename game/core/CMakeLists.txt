hrd_library(core)
