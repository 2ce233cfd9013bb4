hrd_library(session MOC LINKS hrd_input hrd_player hrd_replay hrd_server hrd_show hrd_words)
