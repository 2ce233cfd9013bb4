if(WIN32)
    hrd_tests(windows LINKS hrd_input hrd_processes)
endif()
