hrd_library(process LINKS hrd_room hrd_storage hrd_system hrd_tcp)
