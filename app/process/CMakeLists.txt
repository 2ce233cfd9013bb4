hrd_library(process LINKS hrd_gatewayclient hrd_room hrd_storage hrd_system)
