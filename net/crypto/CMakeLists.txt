find_package(Boost REQUIRED CONFIG GLOBAL)
find_package(OpenSSL REQUIRED GLOBAL)

hrd_library(crypto LINKS hrd_core Boost::headers OpenSSL::Crypto)
