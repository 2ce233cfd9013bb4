hrd_library(figure LINKS hrd_shapes)
