hrd_library(protocol LINKS hrd_run)
