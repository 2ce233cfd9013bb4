hrd_library(rawpeers LINKS hrd_gatewayclient)
