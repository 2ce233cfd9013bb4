hrd_tests(audio LINKS hrd_audio hrd_input hrd_soundtrack hrd_storage)
