hrd_library(words LINKS hrd_run hrd_storage Qt6::Core)
