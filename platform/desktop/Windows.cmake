set(system_libraries user32)
