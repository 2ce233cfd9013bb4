hrd_library(wire LINKS hrd_physics Qt6::Core)
