hrd_library(processes LINKS hrd_harness)
add_dependencies(hrd_processes hrd)
