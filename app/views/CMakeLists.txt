hrd_qml_types(views Derby.Views LINKS hrd_coach hrd_scene hrd_show hrd_storage hrd_tcp hrd_words)
