hrd_library(migration LINKS hrd_client hrd_gateway)
