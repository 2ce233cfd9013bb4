hrd_subfolders()
hrd_tests(viewport WINDOW LINKS hrd_viewport hrd_staging hrd_storage)
