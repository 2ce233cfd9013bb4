hrd_library(park LINKS hrd_shapes)
