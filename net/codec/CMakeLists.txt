hrd_library(codec LINKS hrd_protocol hrd_text)
set_property(SOURCE Protocol.cpp PROPERTY COMPILE_DEFINITIONS HRD_VERSION="${PROJECT_VERSION}")
