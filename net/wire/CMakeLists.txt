hrd_library(wire LINKS hrd_bots Qt6::Core)
set_property(SOURCE Protocol.cpp PROPERTY COMPILE_DEFINITIONS HRD_VERSION="${PROJECT_VERSION}")
