hrd_library(client LINKS hrd_wire)
