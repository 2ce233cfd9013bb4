hrd_library(bots LINKS hrd_run)
