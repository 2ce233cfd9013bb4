hrd_subfolders()
hrd_tests(shell LINKS hrd_processes hrd_shell_rig)
