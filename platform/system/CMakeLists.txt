hrd_library(system)

# Each header has an implementation for each system, such as MemoryLinux.cpp. Only this system's
# are compiled.
file(GLOB others CONFIGURE_DEPENDS *.cpp)
list(FILTER others EXCLUDE REGEX "${CMAKE_SYSTEM_NAME}\\.cpp$")
set_source_files_properties(${others} PROPERTIES HEADER_FILE_ONLY TRUE)
