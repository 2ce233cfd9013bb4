hrd_qml_module(Screens LINKS hrd_qml_Controls)
