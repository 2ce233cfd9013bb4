hrd_library(connection MOC LINKS hrd_client hrd_storage hrd_tcp)
