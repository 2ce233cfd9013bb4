hrd_subfolders()
hrd_tests(layout LINKS hrd_layout_check hrd_shell_rig)
