hrd_library(connection MOC LINKS hrd_gatewayclient hrd_migration hrd_storage)
