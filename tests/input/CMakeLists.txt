hrd_tests(input WINDOW LINKS hrd_input hrd_core PkgConfig::Xcb)
