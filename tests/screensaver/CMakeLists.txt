hrd_tests(screensaver WINDOW LINKS hrd_input hrd_processes PkgConfig::Xcb Qt6::DBus)
add_dependencies(test-screensaver homerun-derby)
