hrd_subfolders()
hrd_tests(scene LINKS hrd_scene hrd_staging hrd_storage)
