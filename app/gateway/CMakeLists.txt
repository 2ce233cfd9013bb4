find_package(prometheus-cpp REQUIRED GLOBAL)

hrd_library(gatewayserver LINKS hrd_gatewayclient hrd_storage OpenSSL::SSL prometheus-cpp::core)
