hrd_library(link MOC LINKS hrd_core Qt6::Core)
