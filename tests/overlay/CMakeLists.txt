hrd_subfolders()
hrd_tests(overlay LINKS hrd_browser hrd_overlay hrd_support)
