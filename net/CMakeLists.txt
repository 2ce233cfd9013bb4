hrd_subfolders()
