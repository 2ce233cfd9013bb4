hrd_subfolders()
hrd_library(scene LINKS hrd_figure hrd_park hrd_show)
