find_package(Threads REQUIRED)
hrd_library(bots LINKS hrd_run Threads::Threads)
