hrd_library(text LINKS hrd_protocol Qt6::Core)
