hrd_library(content LINKS hrd_core)
