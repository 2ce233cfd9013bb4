hrd_library(runtime MOC LINKS hrd_client hrd_room hrd_storage hrd_transport)
