hrd_library(show LINKS hrd_protocol)
