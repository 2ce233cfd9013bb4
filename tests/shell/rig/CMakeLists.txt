hrd_library(shell_rig MOC LINKS hrd_desktop hrd_support Qt6::Test)
