set(system_libraries opengl32 user32)
