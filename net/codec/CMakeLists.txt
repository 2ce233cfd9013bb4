find_package(nlohmann_json 3.11 REQUIRED GLOBAL)
find_package(OpenSSL REQUIRED COMPONENTS Crypto GLOBAL)

hrd_library(codec LINKS hrd_protocol nlohmann_json::nlohmann_json OpenSSL::Crypto)
set_property(SOURCE Protocol.cpp PROPERTY COMPILE_DEFINITIONS HRD_VERSION="${PROJECT_VERSION}")
