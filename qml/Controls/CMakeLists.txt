hrd_qml_module(Controls LINKS hrd_qml_Theme)
