hrd_library(words LINKS hrd_run Qt6::Core)
