hrd_library(shell MOC LINKS hrd_models)
