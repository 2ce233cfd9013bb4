hrd_subfolders()
hrd_tests(shell LINKS hrd_shell_rig)
